"""CaBERT-SLU (Wu et al., 2021) and MISCA (Pham et al., 2023) as PyTorch modules.

Shapes: B turns of N tokens, or B dialogs of T steps. A mask is True on real tokens, and None
where nothing is padded.
"""

"""Understands a LiveKit Agents call. Use this agent, or a subclass, in place of `Agent`:

agent = NluAgent(Listener(client.session(), on_frame), instructions="Book a table.")
await AgentSession(stt=stt, llm=llm, tts=tts).start(agent, room=room)
"""

from typing import Any

from livekit.agents import (
    Agent,
    ChatContext,
    ChatMessage,
    ConversationItemAddedEvent,
    UserInputTranscribedEvent,
)

from listener import Listener


class NluAgent(Agent):
    def __init__(self, listener: Listener, **options: Any) -> None:
        super().__init__(**options)
        self._listener = listener

    async def on_enter(self) -> None:
        self.session.on("user_input_transcribed", self._on_transcript)
        self.session.on("conversation_item_added", self._on_item)

    async def on_exit(self) -> None:
        self.session.off("user_input_transcribed", self._on_transcript)
        self.session.off("conversation_item_added", self._on_item)

    async def on_user_turn_completed(self, turn_ctx: ChatContext, new_message: ChatMessage) -> None:
        """The agent replies only after this, so `on_frame` has seen the turn by then."""
        if new_message.text_content:
            await self._listener.user_said(new_message.text_content)

    def _on_transcript(self, event: UserInputTranscribedEvent) -> None:
        self._listener.hear(event.transcript, event.is_final)

    def _on_item(self, event: ConversationItemAddedEvent) -> None:
        item = event.item
        if isinstance(item, ChatMessage) and item.role == "assistant" and item.text_content:
            self._listener.bot_said(item.text_content)

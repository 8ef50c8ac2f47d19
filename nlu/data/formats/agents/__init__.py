"""Exports of the hosted products: Dialogflow ES and CX, and Lex V2."""

// Speech input, where the browser has it. Its interim transcripts become partial turns.

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;

export function offerDictation(button, { onText, onError }) {
  if (!Recognition) return;
  const recognition = Object.assign(new Recognition(), { interimResults: true });
  recognition.onresult = ({ results }) => {
    const text = Array.from(results, (result) => result[0].transcript).join("");
    onText(text, results[results.length - 1].isFinal);
  };
  recognition.onerror = ({ error }) => onError(new Error(`Dictation stopped: ${error}.`));
  recognition.onend = () => (button.ariaPressed = "false");
  button.onclick = () => {
    if (button.ariaPressed === "true") return recognition.stop();
    button.ariaPressed = "true";
    recognition.start();
  };
  button.hidden = false;
}

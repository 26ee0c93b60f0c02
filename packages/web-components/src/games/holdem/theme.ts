import { css } from "lit";

export const holdemTheme = css`
  /* The betting line, which runs behind the seats. */
  .ring::before {
    content: "";
    position: absolute;
    inset: 12% 7%;
    background: #ffffff08;
    border: 2px solid color-mix(in srgb, var(--accent) 30%, transparent);
    border-radius: 10em;
  }
  .band,
  [part="seat"] {
    background: none;
    border: 0;
  }
  .plate {
    background: color-mix(in srgb, var(--felt), #000 55%);
    border: 1px solid #fff3;
    border-radius: var(--radius);
  }
  .up .plate {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
    box-shadow: 0 0 0.7em var(--accent);
  }
  .won .plate {
    color: var(--on-accent);
    background: var(--accent);
  }
  .away .plate {
    border-style: dashed;
    background: color-mix(in srgb, var(--felt), #000 25%);
  }
  .away .hole {
    opacity: 0.45;
  }
  [part="dealer"] {
    font-weight: bold;
    color: #26221c;
    background: #fffdf7;
    border-radius: 50%;
    box-shadow: 0 1px 2px #000a;
  }
  [part="board"] .place:empty {
    border-radius: 7% / 5%;
    outline: 1px dashed #fff5;
    outline-offset: -2px;
  }
  .lit {
    top: -0.2em;
    filter: drop-shadow(0 0 0.3em var(--accent));
  }
  .dim {
    filter: brightness(0.6);
  }
  [part="chips"] i {
    background: #2b62b8;
    border: 0.2em dashed #fff;
    border-radius: 50%;
    box-shadow: 0 1px 2px #000a;
    forced-color-adjust: none;
  }
  [part="chips"] [data-digits="2"] {
    background: #c4242f;
  }
  [part="chips"] [data-digits="3"] {
    background: #1e2230;
  }
  [part="chips"] [data-digits="4"] {
    background: #6b3fb0;
  }
  [part="slider"],
  [part="ahead"] input {
    accent-color: light-dark(var(--felt), var(--accent));
  }
  .result {
    color: var(--accent);
  }
`;

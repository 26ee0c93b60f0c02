import { css } from "lit";

export const warTheme = css`
  [data-result="war"] :is(.band, [part="badge"]) {
    background: var(--danger);
  }
  [data-result="spy"] .band {
    background: #3d2a6b;
  }
  .beaten .laid {
    filter: brightness(0.84) sepia(0.2);
  }
  [data-result="rank"] .won .laid:last-of-type,
  .spy {
    filter: drop-shadow(0 0 0.4em var(--accent));
  }
`;

import { css } from "lit";

export const explorationTheme = css`
  [part~="square"],
  li .icon {
    --ink: #26221c;
    color: var(--ink);
    background: var(--parlour-trail, #f3e3b8) padding-box;
    border: 1px solid transparent;
    border-radius: 14%;
    forced-color-adjust: none;
  }
  [part~="hidden"] {
    background-color: var(--parlour-fog, #0c2a21);
  }
  [part~="scouted"],
  li .scouted {
    background-color: var(--parlour-scouted, #b9d6c6);
    outline: 1px dashed #26221c88;
    outline-offset: -4px;
  }
  [part~="revealed"] {
    background-color: #7fa08f;
  }
  /* The edges stay in view over a board that scrolls. */
  .letters,
  [role="row"] > :is(:first-child, :last-child) {
    background: linear-gradient(#0003 0 0) var(--felt);
  }
  .walk,
  .throw {
    cursor: pointer;
  }
  .walk[part~="hidden"] {
    background-color: color-mix(in srgb, var(--parlour-fog, #0c2a21), #fff 14%);
  }
  .hinted[role="gridcell"],
  .walk:hover,
  .throw:hover {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .throw:hover::after,
  .throw.hinted::after {
    content: "";
    width: 22%;
    height: 22%;
    background: var(--accent);
    border-radius: 50%;
  }
  [role="gridcell"]:focus-visible {
    z-index: 1;
    outline: 2px solid #fff;
    outline-offset: -2px;
    box-shadow: inset 0 0 0 3px #000;
  }
  [role="gridcell"] b {
    color: #fff;
    background: #26221c;
    border-radius: 0.5em 0;
  }
  .here > .icon {
    opacity: 0.35;
  }
  .here:has(.mine) {
    background-color: #e2574c;
  }
  .here > .mine {
    opacity: 1;
  }
  .here:has(.mine) [part="explorer"] svg {
    transform: translate(22%, 24%) rotate(75deg) scale(0.7);
  }
  .panel {
    background: #0003;
  }
  [part~="throw"] {
    background: #d9dde0;
  }
  .panel button:focus-visible,
  .panel .hinted {
    outline: 2px solid var(--on-felt);
    outline-offset: 1px;
  }
  .panel .hinted:not(:focus-visible) {
    outline-style: dashed;
  }
  .icon {
    stroke: #26221c;
    stroke-width: 0.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
  }
  .ink {
    fill: #26221c;
  }
  path.stone {
    fill: #b4bcc2;
  }
  .brick {
    fill: #c47a4c;
  }
  .red {
    fill: #ee4b3f;
  }
  .violet {
    fill: #5a3fa0;
  }
  .gold {
    fill: var(--accent);
  }
  .print {
    fill: #8a6a35;
    stroke: none;
  }
  .swirl {
    fill: none;
    stroke: #fff;
    stroke-width: 1.3;
  }
  @media (forced-colors: active) {
    [part~="hidden"] {
      border-color: GrayText;
    }
  }
`;

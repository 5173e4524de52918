import { html } from "./html.ts";

export const STYLE = html`<style>
:root { color-scheme: light dark; --page: #fbfaf7; --ink: #1f2328; --soft: #626973; --line: #dedbd3; --good: #2f7fc1; --bad: #d9772b; }
@media (prefers-color-scheme: dark) { :root { --page: #16181c; --ink: #e6e6e3; --soft: #a0a6b0; --line: #33373e; } }
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0 auto; padding: 2rem 1.25rem 4rem; max-width: 84rem; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 .25rem; font-size: 1.7rem; }
h2 { margin: 2.5rem 0 .25rem; font-size: 1.2rem; }
p { margin: .25rem 0 .75rem; max-width: 52rem; }
small, .note, thead th, dt { color: var(--soft); }
.verdict { font-size: 1.15rem; }
.pilot { padding: .6rem .9rem; border-left: 3px solid var(--bad); background: color-mix(in srgb, var(--bad) 9%, transparent); }
dl { display: flex; flex-wrap: wrap; gap: .5rem 2rem; margin: 1rem 0; }
dt { font-size: .8rem; }
dd { margin: 0; font-size: 1.15rem; font-weight: 600; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: .3rem .7rem; text-align: right; border-bottom: 1px solid var(--line); white-space: nowrap; }
th { font-weight: 500; }
thead th { font-size: .8rem; vertical-align: bottom; }
tr > :first-child { max-width: 20rem; padding-left: 0; overflow: hidden; text-overflow: ellipsis; text-align: left; }
small { font-size: .72rem; }
.heat td { min-width: 2.8rem; padding: .2rem .1rem; border: 2px solid var(--page); text-align: center; line-height: 1.2; }
.heat th { border: 0; }
.heat tbody th { max-width: 16rem; font-size: .85rem; }
.heat thead th { padding: .3rem; text-align: center; }
.heat thead span { display: inline-block; max-height: 10rem; overflow: hidden; text-overflow: ellipsis; writing-mode: vertical-rl; rotate: 180deg; }
.heat small { display: block; color: inherit; font-size: .65rem; }
.heat b { font-weight: 400; }
.heat .clear b { font-weight: 700; }
.heat .none { background: color-mix(in srgb, var(--line) 40%, transparent); }
.whisker { display: block; width: 13rem; height: 1rem; overflow: visible; }
.whisker line { stroke: var(--soft); }
.whisker rect { fill: var(--good); opacity: .35; }
.whisker circle { fill: var(--good); }
.bars { display: flex; align-items: end; gap: 2px; height: 10rem; margin: 1rem 0 2rem; max-width: 52rem; }
.bars div { position: relative; flex: 1; max-width: 3rem; background: var(--good); border-radius: 2px 2px 0 0; }
.bars small { position: absolute; top: 100%; left: 50%; translate: -50%; white-space: nowrap; }
details { margin: .4rem 0; }
details table { margin: .5rem 0 1.25rem; }
summary { cursor: pointer; font-weight: 600; }
</style>`;

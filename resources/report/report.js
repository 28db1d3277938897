'use strict';

const byId = id => document.getElementById(id);
const cards = [...document.querySelectorAll('article')];
const shownCards = () => cards.filter(card => !card.hidden);
const viewer = byId('viewer');
const stage = byId('stage');
const modeButtons = [...byId('modes').children];
const layers = ['current', 'baseline', 'map'];
const needs = {
  wipe: ['current', 'baseline'], blink: ['current', 'baseline'], map: ['map'], baseline: ['baseline'], current: ['current'],
};

let openCard = null;
let wantedMode = 'wipe';
// Where the picture lies in the stage. Both pictures take the current one's box, so a change of size lines up.
const box = { left: 0, top: 0, scale: 1, width: 1, height: 1 };

function filter() {
  const status = document.querySelector('[data-filter][aria-pressed=true]').dataset.filter;
  const words = byId('search').value.toLowerCase().split(/\s+/);
  for (const card of cards) {
    const text = [...card.querySelectorAll('h2, .tag, li')].map(part => part.textContent).join(' ').toLowerCase();
    card.hidden = (status !== 'all' && card.dataset.status !== status) || !words.every(word => text.includes(word));
  }
  byId('nothing').hidden = shownCards().length > 0;
}

function place() {
  for (const [name, value] of Object.entries(
    { left: box.left, top: box.top, width: box.width * box.scale, height: box.height * box.scale }))
    stage.style.setProperty(`--${name}`, `${value}px`);
  stage.classList.toggle('magnified', box.scale * devicePixelRatio > 1.9);
  byId('zoom').textContent = viewer.dataset.mode === 'none' ? '' : `${Math.round(100 * box.scale * devicePixelRatio)}%`;
}

/** Puts this pixel of the picture in the middle of the stage. */
function centre(x, y, scale) {
  box.scale = scale;
  box.left = Math.round(stage.clientWidth / 2 - x * scale);
  box.top = Math.round(stage.clientHeight / 2 - y * scale);
  place();
}

const fittingScale = () => Math.min(stage.clientWidth / box.width, stage.clientHeight / box.height);
const fit = () => centre(box.width / 2, box.height / 2, fittingScale());

function zoomAbout(x, y, wanted) {
  const scale = Math.min(Math.max(wanted, Math.min(fittingScale(), 1) / 2), 64);
  box.left = x - (x - box.left) * scale / box.scale;
  box.top = y - (y - box.top) * scale / box.scale;
  box.scale = scale;
  place();
}

function showMode() {
  const has = mode => needs[mode].every(layer => layer in openCard.dataset);
  viewer.dataset.mode = [wantedMode, 'wipe', 'current', 'baseline'].find(has) ?? 'none';
  for (const button of modeButtons) {
    button.disabled = !has(button.dataset.mode);
    button.setAttribute('aria-pressed', button.dataset.mode === viewer.dataset.mode);
  }
}

const quotedForShell = word => /^[\w@./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
const tickOf = card => card.querySelector('.tick input');
const approvable = cards.filter(card => 'approvable' in card.dataset);

function showCommand() {
  const names = approvable.filter(card => tickOf(card).checked).map(card => card.querySelector('h2').textContent);
  // A report is often downloaded, so only the browser knows where it now lies.
  const folder = decodeURIComponent(location.pathname).replace(/\/[^/]*$/, '').replace(/^\/(?=\w:)/, '');
  const words = [
    '--baseline', byId('approving').dataset.baseline || 'BASELINE',
    '--out', location.protocol === 'file:' ? folder : 'REPORT',
    ...(names.some(name => name.startsWith('-')) ? ['--'] : []), ...names,
  ];
  byId('command').textContent = names.length > 0 ? `viewfit approve ${words.map(quotedForShell).join(' ')}` : '';
  byId('ticked').textContent = names.length > 0 ? `${names.length} of ${approvable.length} ticked` : 'Tick the cases to approve';
  byId('copy').disabled = byId('untick').disabled = names.length === 0;
}

function tick(some, checked) {
  for (const card of some)
    tickOf(card).checked = checked;
  showCommand();
}

function show(card) {
  if (!card)
    return;
  openCard = card;
  const about = card.querySelector('.about').cloneNode(true);
  about.querySelector('details').open = true;
  byId('about').replaceChildren(about);
  byId('approval').hidden = !('approvable' in card.dataset);
  tickOf(viewer).checked = tickOf(card)?.checked;

  const leading = layers.find(layer => layer in card.dataset);
  for (const layer of layers) {
    const image = new Image();
    Object.assign(image, { alt: layer, draggable: false }, layer in card.dataset && { src: card.dataset[layer] });
    image.onload = () => {
      if (layer === leading && card === openCard) {
        Object.assign(box, { width: image.naturalWidth, height: image.naturalHeight });
        fit();
      }
    };
    byId(layer).replaceChildren(image);
  }

  const shown = shownCards();
  const index = shown.indexOf(card);
  byId('position').textContent = `${index + 1} of ${shown.length}`;
  byId('previous').disabled = index === 0;
  byId('next').disabled = index === shown.length - 1;
  byId('worst').disabled = !('worst' in card.dataset);
  byId('fit').disabled = byId('actual').disabled = !leading;
  showMode();
  if (!viewer.open)
    viewer.showModal();
}

const step = by => show(shownCards()[shownCards().indexOf(openCard) + by]);

for (const button of document.querySelectorAll('[data-filter]')) {
  button.onclick = () => {
    for (const other of button.parentElement.children)
      other.setAttribute('aria-pressed', other === button);
    filter();
  };
}
byId('search').oninput = filter;

for (const card of approvable) {
  card.append(byId('approval').cloneNode(true));
  card.lastChild.removeAttribute('id');
  card.lastChild.removeAttribute('title');
  tickOf(card).onchange = showCommand;
}
tickOf(viewer).onchange = () => tick([openCard], tickOf(viewer).checked);
byId('tickShown').onclick = () => tick(approvable.filter(card => !card.hidden), true);
byId('untick').onclick = () => tick(approvable, false);
byId('copy').onclick = async () => {
  // A page that is served over plain http has no clipboard, and the reader copies the selection.
  getSelection().selectAllChildren(byId('command'));
  await navigator.clipboard?.writeText(byId('command').textContent);
  byId('ticked').textContent = navigator.clipboard ? 'Copied' : 'Selected: now copy it';
};

for (const card of cards) {
  card.onclick = event => {
    if (event.target.closest('.tick'))
      return;
    event.preventDefault();
    show(card);
  };
  if (!card.querySelector('a')) {
    card.tabIndex = 0;
    card.onkeyup = event => event.key === 'Enter' && show(card);
  }
}
for (const button of modeButtons) {
  button.onclick = () => {
    wantedMode = button.dataset.mode;
    showMode();
  };
}
byId('previous').onclick = () => step(-1);
byId('next').onclick = () => step(1);
byId('close').onclick = () => viewer.close();
byId('fit').onclick = fit;
byId('actual').onclick = () => zoomAbout(stage.clientWidth / 2, stage.clientHeight / 2, 1 / devicePixelRatio);
byId('worst').onclick = () => {
  const [x, y] = openCard.dataset.worst.split(' ').map(Number);
  centre(x + 0.5, y + 0.5, 4 / devicePixelRatio);
};

stage.addEventListener('wheel', event => {
  event.preventDefault();
  const { left, top } = stage.getBoundingClientRect();
  zoomAbout(event.clientX - left, event.clientY - top, box.scale * Math.exp(-event.deltaY / 400));
}, { passive: false });

stage.onpointerdown = press => {
  const wiping = press.target === byId('wipe');
  const from = { ...box };
  stage.onpointermove = move => {
    if (wiping) {
      const share = (move.clientX - stage.getBoundingClientRect().left) / stage.clientWidth;
      stage.style.setProperty('--wipe', `${100 * Math.min(Math.max(share, 0), 1)}%`);
    } else {
      box.left = from.left + move.clientX - press.clientX;
      box.top = from.top + move.clientY - press.clientY;
      place();
    }
  };
  stage.setPointerCapture(press.pointerId);
};
stage.onpointerup = stage.onpointercancel = () => stage.onpointermove = null;

document.onkeydown = event => {
  const id = { ArrowLeft: 'previous', ArrowRight: 'next', f: 'fit', a: 'actual', w: 'worst', t: 'approval' }[event.key];
  if (viewer.open && !byId(id)?.hidden && !event.ctrlKey && !event.metaKey && !event.altKey)
    (id ? byId(id) : modeButtons[event.key - 1])?.click();
};
window.onresize = () => viewer.open && fit();

stage.style.setProperty('--wipe', '50%');
document.body.classList.add('scripted');
byId('filters').hidden = false;
byId('approving').hidden = approvable.length === 0;
showCommand();

// Appended to a report by PageTest, which reads what it saw from the page's title.
const seen = {};
const visible = id => getComputedStyle(byId(id)).visibility === 'visible';
const names = () => [...document.querySelectorAll('article')].filter(card => card.offsetParent).map(card => card.querySelector('h2').textContent);
const press = key => document.dispatchEvent(new KeyboardEvent('keydown', { key }));
const pictureBox = () => document.querySelector('#current img').getBoundingClientRect();

async function visit() {
  seen.order = names();
  seen.markup = document.querySelectorAll('article b').length;
  document.querySelector('[data-filter=passed]').click();
  seen.passed = names();
  document.querySelector('[data-filter=all]').click();
  byId('search').value = 'SHADOW';
  byId('search').dispatchEvent(new Event('input'));
  seen.found = names();
  byId('search').value = '';
  byId('search').dispatchEvent(new Event('input'));

  document.querySelector('.thumbnail').click();
  await Promise.all([...stage.querySelectorAll('img')].map(image => new Promise(done => image.addEventListener('load', done))));
  seen.widths = [...stage.querySelectorAll('img')].map(image => image.naturalWidth);
  seen.fits = Math.abs(pictureBox().width - stage.clientWidth) < 1;
  press('t');
  seen.command = byId('command').textContent;
  seen.wipe = visible('current') && visible('baseline') && getComputedStyle(byId('baseline')).clipPath.includes('50%');
  press('2');
  seen.blink = byId('baseline').getAnimations().length;
  press('3');
  seen.map = visible('map') && !visible('current');
  press('w');
  seen.worstZoom = pictureBox().width / 160;
  const middle = stage.getBoundingClientRect();
  seen.worstX = Math.floor((middle.left + middle.width / 2 - pictureBox().left) / 4);
  stage.dispatchEvent(new WheelEvent('wheel', { deltaY: -400 * Math.LN2 }));
  seen.wheelZoom = Math.round(pictureBox().width / 160);
  press('ArrowRight');
  seen.next = document.querySelector('aside h2').textContent;
  seen.nextMode = viewer.dataset.mode;
  viewer.close();
  byId('tickShown').click();
  document.querySelector('article .tick').click();
  seen.ticked = [viewer.open, byId('ticked').textContent, byId('command').textContent.split(' ').slice(-2).join()].join();
  document.body.style.width = '320px';
  seen.narrow = document.body.scrollWidth;
}
visit().catch(error => seen.error = `${error}`).then(() => document.title = `seen:${encodeURIComponent(JSON.stringify(seen))}`);

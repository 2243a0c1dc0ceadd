// The page inside an iframe: it shows the sheet in its address, and tells the page around it how tall it is.
import { AddressBar } from '../links/address-bar';
import { playAlone } from '../player/standalone';
import { find } from '../shared/find';
import { sheetParts, toElement } from '../sheet/parts';
import { readSheet, titleOf, type Sheet } from '../sheet/sheet';

const main = find('main');
let stopSaving: (() => void) | undefined;

function show(sheet?: Sheet, problem = 'This link holds no sheet. Its end may have been cut off.'): void {
  stopSaving?.();
  const shown = sheet ?? { title: 'The sheet cannot be shown', items: [{ text: problem }] };
  document.title = titleOf(shown);
  main.replaceChildren(...sheetParts(shown, 'h1').map((part) => toElement(part)));
  stopSaving = playAlone(main);
}

/** Canvas acts on this message, and any other host may. It holds nothing private, so it goes to any origin. */
function reportHeight(): void {
  parent.postMessage(
    { subject: 'lti.frameResize', height: Math.ceil(main.getBoundingClientRect().height) },
    '*',
  );
}

new AddressBar(readSheet, show).start();
if (parent !== window) new ResizeObserver(reportHeight).observe(main);

import 'bean-game/elements';
import type { BeanEventMap, BeanGameElement } from 'bean-game/elements';
import { useState, type HTMLAttributes, type ReactElement } from 'react';

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React keeps its tags in one
  namespace JSX {
    interface IntrinsicElements {
      'bean-game': HTMLAttributes<BeanGameElement> &
        Partial<Pick<BeanGameElement, 'game' | 'position' | 'misere'>> & {
          'onbean-end'?: (event: BeanEventMap['bean-end']) => void;
        };
    }
  }
}

export function App(): ReactElement {
  const [position, setPosition] = useState(4);
  const [isShown, setShown] = useState(true);
  const [winner, setWinner] = useState<string | null>(null);
  return (
    <>
      {isShown && (
        <bean-game
          game="subtraction(1..3)"
          position={position}
          misere={false}
          onbean-end={({ detail }) => setWinner(detail.by)}
        />
      )}
      <button onClick={() => setPosition(position + 1)}>Add a bean</button>
      <button onClick={() => setShown(!isShown)}>Toggle</button>
      <p id="winner">{winner}</p>
    </>
  );
}

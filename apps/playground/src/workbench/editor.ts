import type { BeanGameError } from '@bean-game/engine/support';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { bracketMatching, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { Annotation } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

const KEYWORD =
  /^(symmetric|mis[eè]re|where|let|if|and|or|not|in|mod|xor|counters?|any|coins|copies|of|divides)$/i;

/** For colour only: the engine's parser alone says what is right. */
const notation = StreamLanguage.define({
  languageData: { commentTokens: { line: '#' } },
  token(stream) {
    if (stream.match(/^#.*/)) return 'comment';
    if (stream.match(/^([-=]>|→)/)) return 'keyword';
    if (stream.match(/^\d[\d_]*/)) return 'number';
    if (stream.match(/^\p{L}[\p{L}\d]*/u)) return KEYWORD.test(stream.current()) ? 'keyword' : null;
    stream.next();
    return null;
  },
});

const notTyped = Annotation.define<true>();

export class RuleEditor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, onType: (text: string) => void) {
    this.view = new EditorView({
      parent,
      extensions: [
        notation,
        syntaxHighlighting(classHighlighter),
        bracketMatching(),
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          'aria-labelledby': 'rules-label',
          'aria-describedby': 'verdict',
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(notTyped)))
            onType(state.doc.toString());
        }),
      ],
    });
  }

  setText(text: string): void {
    const { doc } = this.view.state;
    if (text === doc.toString()) return;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: notTyped.of(true),
    });
  }

  /** Changes the text as if it were typed, so that it can be undone. */
  type(text: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      annotations: isolateHistory.of('full'),
    });
    this.view.focus();
  }

  underline(mistake: BeanGameError | undefined): void {
    const { state } = this.view;
    const diagnostics: Diagnostic[] = [];
    if (mistake?.span) {
      const to = Math.min(mistake.span.end, state.doc.length);
      // Something missing has an empty span, so the character before the gap is marked.
      const from = Math.max(0, Math.min(mistake.span.start, to - 1));
      diagnostics.push({ from, to, severity: 'error', message: mistake.message });
    }
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }
}

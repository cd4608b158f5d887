import type { ComponentChildren, VNode } from 'preact';

export function Passages({ text }: { text: string[] }): VNode {
  return (
    <ul class="passages">
      {text.map((passage, index) => (
        <li key={index} dir="auto">
          {passage}
        </li>
      ))}
    </ul>
  );
}

export function PassageSection({ title, text }: { title: ComponentChildren; text: string[] }): VNode {
  return (
    <section>
      <h3>{title}</h3>
      <Passages text={text} />
    </section>
  );
}

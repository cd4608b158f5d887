import type { ButtonHTMLAttributes, VNode } from 'preact';

type Props = ButtonHTMLAttributes<HTMLButtonElement>;

export const Button = ({ tone, ...props }: Props & { tone?: 'primary' | 'danger' }): VNode => (
  <button type="button" class={tone ? `button ${tone}` : 'button'} {...props} />
);

/** A button that looks like a link. */
export const LinkButton = (props: Props): VNode => <button type="button" class="link" {...props} />;

import { anyOf } from './any-of.ts';

/** Whether the text tells visitors that they are being sent on, or asks them to choose where to go. */
export const saysMoved = anyOf(
  '\\b(moved|moving|redirect\\w*|forward(ed|ing)|new (address|home|location|(web)?site)|relocated|download|language|taken (to|there))\\b',
  'umgezogen|weitergeleitet|weiterleit|neue adresse|déménag|redirig|déplacée|trasladad|se ha movido|spostat|reindirizz|redirecionad|verhuisd|przenies',
  'переехал|перемещен|перенаправ|перенесен|новый адрес|已移|迁移|搬|跳转|重定向|移転|移動しま|転送|이동|이전',
);

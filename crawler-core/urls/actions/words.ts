/** The words of links with side effects, in common languages. Accents and the hyphens within a phrase do not count. */

/** These verbs end a session or a subscription, and need no object. */
export const LEAVING = `
  log-out log-off sign-out sign-off log-me-out sign-me-out end-session unsubscribe opt-out
  abmelden abmeldung ausloggen abbestellen uitloggen afmelden uitschrijven
  déconnexion déconnecter se-déconnecter me-déconnecter désabonner se-désabonner désinscription se-désinscrire
  cerrar-sesión desconectar desconectarse salir darse-de-baja sair terminar-sessão encerrar-sessão deslogar
  esci disconnetti disconnettiti disiscriviti logga-ut logg-ut log-ud kirjaudu-ulos
  wyloguj wyloguj-się wylogowanie odhlásit odhlásit-se odhlášení kijelentkezés deconectare
  çıkış çıkış-yap oturumu-kapat keluar đăng-xuất αποσύνδεση
  выйти выход отписаться вийти вихід изход vyhod vykhod vyjti
  退出 退出登录 注销 登出 退订 ログアウト サインアウト 退会 配信停止 로그아웃 تسجيل-الخروج خروج התנתק התנתקות लॉग-आउट ออกจากระบบ`;

/** These verbs destroy or buy. Outside a manual, a URL that is named after one is not a page to read. */
export const DESTROYING = `
  delete remove destroy trash erase move-to-trash remove-from-cart remove-from-basket remove-from-wishlist
  add-to-cart add-to-basket add-to-bag add-to-wishlist empty-cart clear-cart empty-basket clear-basket
  mark-read mark-as-read mark-all-read mark-all-as-read mark-unread mark-as-unread
  löschen loeschen entfernen in-den-warenkorb verwijder verwijderen in-winkelwagen
  supprimer effacer ajouter-au-panier eliminar borrar añadir-al-carrito agregar-al-carrito
  excluir apagar deletar adicionar-ao-carrinho elimina eliminare rimuovi cancella aggiungi-al-carrello
  radera ta-bort slett slet poista usuń usunąć skasuj do-koszyka smazat odstranit törlés șterge hapus xóa διαγραφή
  удалить видалити изтрий в-корзину udalit
  删除 刪除 移除 加入购物车 加入購物車 削除 カートに入れる 삭제 حذف מחק מחיקה हटाएं ลบ 🗑`;

/** These verbs change a record. They are also topics and names, so they count only beside a record to act on. */
export const CHANGING = `
  del rm sil purge wipe discard drop kill terminate unlink uninstall empty clear flush reset revert rollback restore
  untrash undelete cancel refund void withdraw activate deactivate reactivate enable disable suspend unsuspend toggle
  approve unapprove disapprove reject accept decline deny dismiss revoke regenerate resend impersonate promote demote
  ban unban unblock kick mute unmute lock unlock close reopen hide unhide publish unpublish unarchive unspam unpin
  vote upvote downvote vote-up vote-down like unlike dislike follow unfollow unfriend unwatch unflag
  mark-as-spam mark-spam mark-done mark-as-done mark-paid mark-as-paid mark-patrolled
  stornieren storno kündigen kuendigen aktivieren deaktivieren sperren entsperren freigeben freischalten genehmigen
  ablehnen widerrufen zurücksetzen zuruecksetzen leeren veröffentlichen veroeffentlichen abstimmen archivieren
  annuleren annuleer opzeggen activeren deactiveren blokkeren goedkeuren afwijzen intrekken wissen legen publiceren
  annuler résilier activer désactiver approuver valider refuser rejeter bannir bloquer révoquer réinitialiser vider
  publier dépublier voter retirer archiver suppr
  cancelar anular activar desactivar aprobar rechazar bloquear banear revocar restablecer vaciar publicar votar quitar
  archivar remover ativar desativar aprovar rejeitar banir revogar redefinir esvaziar arquivar
  annulla disdici attiva disattiva approva rifiuta blocca revoca svuota pubblica vota
  avbryt avboka avbestill annuller inaktivera peruuta anuluj dezaktywuj zatwierdź odrzuć zablokuj wyczyść opublikuj
  zrušit iptal iptal-et onayla engelle batalkan hủy
  отменить отключить включить деактивировать одобрить отклонить заблокировать забанить отозвать сбросить очистить
  опубликовать голосовать скасувати otmenit
  取消 停用 禁用 启用 批准 拒绝 封禁 撤销 重置 清空 投票 キャンセル 取り消し 無効化 承認 却下 解約 취소 승인 차단 إلغاء
  × ✕ ✖ ✗ ✘ ❌ 🚫 👍 👎`;

/** These words are as often a noun, or the name of a form to fill in, as a command. */
export const DOUBTFUL = `
  archive block flag spam star pin sticky bookmark favorite favourite watch subscribe mark join leave exit confirm
  complete resolve duplicate clone move send run restart stop retry sync install upgrade buy pay`;

/** The usual objects of these verbs, and other words that stand beside a verb in the name of an action. */
export const OBJECTS = `
  user account profile member customer item entry record row post page article comment reply topic thread message
  notification file image photo attachment product order booking reservation subscription membership invoice payment
  ticket task tag category plugin theme module token key session invite invitation request review address
  cart basket wishlist cache log trash history data all selected id now forever permanently outline everywhere ajax
  benutzer konto beitrag eintrag artikel kommentar datei bestellung buchung nachricht warenkorb alle
  gebruiker bericht reactie bestelling compte utilisateur commentaire commande fichier panier tout
  usuario cuenta conta comentario pedido reserva producto produto archivo carrito carrinho todo
  utente ordine commento carrello zamówienie wpis
  запись комментарий заказ товар файл аккаунт пользователя корзину все
  用户 账号 文章 评论 订单 商品 全部 記事 注文 コメント アカウント を する 하기`;

/** Articles and pronouns, which are ignored. */
export const FILLERS = `
  the this my your do den das die diesen diese dieses mein meinen het dit deze mijn le la l ce cet cette mon ma
  el este esta mi o meu minha il questo этот эту мой`;

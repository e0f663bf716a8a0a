import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { CATALOGUES, cataloguesOf } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { copyField } from "../clipboard.js";
import "../styles/share.css";
import { Button, Fold } from "../views/controls.js";
import { Copyable } from "../views/share.js";

/** A longer link makes a code too fine to scan from the back of a classroom. */
const LONGEST_IN_QR_CODE = 400;

interface Props {
  readonly app: PageApp;
  readonly link: string;
  /** The player has asked for this very link, so it is copied without another tap. */
  readonly copiesAtOnce?: boolean;
  /** Whether what the link opens can stand in a frame. */
  readonly isEmbeddable?: boolean;
  /** Further ways to share, for the fold. */
  readonly children?: ComponentChildren;
}

/** A link and the ways to hand it on: the clipboard, another app, a QR code and a frame. */
export function ShareLink({ app, link, copiesAtOnce, isEmbeddable, children }: Props) {
  const { say } = app;
  const words = CATALOGUES[app.language].friends;
  const [status, setStatus] = useState("");
  const [showsQrCode, setShowsQrCode] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const copy = async (ifRefused: string) => {
    const isCopied = field.current !== null && (await copyField(field.current));
    setStatus(isCopied ? words.copied : ifRefused);
  };
  // Some browsers copy only during a tap. The button is there for them.
  useLayoutEffect(() => {
    if (copiesAtOnce) void copy("");
  }, [link]);

  // The promise is rejected when the player closes the list of apps, which needs no word.
  const sendWithApp = () => void navigator.share({ url: link }).catch(() => {});
  const hasQrCode = fitsQrCode(app, link);
  const hasFrame = app.hasPublicSite && isEmbeddable;
  return (
    <>
      <div class="fields">
        <label>
          {words.link}
          <input readOnly value={link} ref={field} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      </div>
      <div class="actions share-actions">
        <Button
          icon="text"
          label={words.copyLink}
          isPrimary
          onClick={() => copy(cataloguesOf(say).pages.share.copyYourself)}
        />
        {"share" in navigator && <Button icon="share" label={words.sendWith} onClick={sendWithApp} />}
        {hasQrCode && (
          <Button
            icon="scan"
            label={words.qrCode}
            isOn={showsQrCode}
            onClick={() => setShowsQrCode(!showsQrCode)}
          />
        )}
      </div>
      <p class="share-status" role="status">
        {status}
      </p>
      {hasQrCode && showsQrCode && <QrCode text={link} label={words.qrCode} />}
      {!app.hasPublicSite && <p class="aside">{words.noSite}</p>}
      {(hasFrame || children) && (
        <Fold title={words.moreWays}>
          {hasFrame && <Copyable say={say} label={words.embed} text={frameHtml(link)} onCopied={setStatus} />}
          {children}
        </Fold>
      )}
    </>
  );
}

/** Neither an address of Saper's nor its fragment can hold a quotation mark. */
export function frameHtml(link: string): string {
  const address = link.replace("#", "?embed#");
  const style = "max-width: 100%; border: 0; border-radius: 12px";
  return `<iframe src="${address}" title="Saper" width="480" height="480" style="${style}"></iframe>`;
}

export function fitsQrCode(app: PageApp, link: string): boolean {
  return app.hasPublicSite && link.length <= LONGEST_IN_QR_CODE;
}

/** Always black on white, as scanners expect, whatever the theme. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

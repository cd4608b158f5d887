import { useEffect, useRef, useState } from 'preact/hooks';
import browser, { type Runtime } from 'webextension-polyfill';
import type { FrameReport, PopupCommand } from '../links/messages.ts';

/**
 * A port reaches only the frames that were running when it was opened, so it is reopened for frames that start later.
 */
const RECONNECT_MS = [300, 1000, 3000];

/** Returns the latest report from each frame of a highlighted tab, and a function that sends the frames a command. */
export function useFrames(tabId: number): [reports: FrameReport[], tell: (command: PopupCommand) => void] {
  const [reports, setReports] = useState<FrameReport[]>([]);
  const port = useRef<Runtime.Port | undefined>(undefined);
  useEffect(() => {
    function connect(): void {
      port.current?.disconnect();
      port.current = browser.tabs.connect(tabId);
      port.current.onMessage.addListener((message) => {
        const report = message as FrameReport;
        setReports((known) => [...new Map([...known, report].map((each) => [each.frame, each])).values()]);
      });
      port.current.onDisconnect.addListener(() => {
        port.current = undefined;
        setReports([]);
      });
    }
    const timers = [0, ...RECONNECT_MS].map((ms) => setTimeout(connect, ms));
    return () => {
      timers.forEach(clearTimeout);
      port.current?.disconnect();
    };
  }, [tabId]);
  return [reports, (command) => port.current?.postMessage(command)];
}

import { element } from "web/dom.js";

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * A page opened from a file may not fetch its neighbours, but it may run them as scripts.
 * @param {string} path
 * @returns {Promise<string>}
 */
function loadBeside(path) {
  return new Promise((resolve, reject) => {
    const script = element("script", { src: path });
    script.onload = () => {
      script.remove();
      resolve(script.dataset.packed ?? "");
    };
    script.onerror = () => {
      script.remove();
      reject(new Error(`${path} is missing. Keep its folder beside this page.`));
    };
    document.head.append(script);
  });
}

/**
 * JSON that is gzipped and in base64, from a block of this page or else from a script file.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export async function unpack(name) {
  const packed = await packedText(name);
  return new Response(new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {string} name */
export async function packedText(name) {
  return document.getElementById(name)?.textContent ?? loadBeside(name);
}

/** @param {unknown} json */
export async function pack(json) {
  const stream = new Blob([JSON.stringify(json)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function loadScript(src: string, type = ""): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { type, src, onload, onerror }));
  });
}

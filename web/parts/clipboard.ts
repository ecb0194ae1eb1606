/** Whether the browser let the text be copied. A page served without HTTPS has no clipboard at all. */
export const copy = async (text: string): Promise<boolean> =>
  (await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  )) ?? false;

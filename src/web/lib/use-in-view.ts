import { useEffect, useState } from 'react';

/** Whether an element is on screen, or about to be. Give it the second value as its `ref`. */
export function useInView(): [boolean, (element: Element | null) => void] {
  const [element, setElement] = useState<Element | null>(null);
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setInView(entries.at(-1)?.isIntersecting ?? false),
      {
        rootMargin: '600px',
      },
    );
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return [isInView, setElement];
}

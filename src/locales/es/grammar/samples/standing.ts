import type { Samples } from '../../../../hearing/grammar';

export const standing = {
  StandingIntent: [
    '(cómo|qué tal) les (fue|ha ido|va) a los demás [hoy]',
    'cómo (lo hicieron|lo han hecho|quedaron|van) los demás [hoy]',
    '(cómo me comparo con los demás|en qué (puesto|lugar) (estoy|quedé|voy)|cuántas personas (han terminado|terminaron) [hoy|el reto])',
  ],
  SharingIntent: ['(comparte|compartir|copia) [mi|el] resultado', '~(quiero|puedo) compartir (mi|el) resultado'],
} satisfies Partial<Samples>;

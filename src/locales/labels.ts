import type { BoardLabels } from '../render/labels';
import { englishLabels } from './en/labels';

/** Every locale's labels, apart from the locales so that the image function loads no speech and no grammar. */
export const ALL_LABELS: readonly BoardLabels[] = [englishLabels];

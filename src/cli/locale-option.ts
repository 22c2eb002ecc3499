import { Option } from 'commander';
import { LOCALES } from '../locales';

export function localeOption(): Option {
  const tags = LOCALES.flatMap((locale) => locale.tags);
  return new Option('--locale <tag>', "the device's language").choices(tags).default('en-US');
}

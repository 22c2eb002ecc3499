import { Option } from 'commander';
import { TAGS } from '../locales/languages';

export function localeOption(): Option {
  return new Option('--locale <tag>', "the device's language").choices(TAGS).default('en-US');
}

import type { v1 } from 'ask-smapi-model';
import askResources from '../../ask-resources.json';
import { TAGS } from '../locales/languages';
import type { Listing } from '../locales/locale';
import { TESTING_INSTRUCTIONS, textsFor } from '../locales/texts';

type Manifest = v1.skill.Manifest.SkillManifest;
type Subscription = v1.skill.Manifest.EventName;
type Viewport = v1.skill.Manifest.ViewportSpecification;
type Range = readonly [min: number, max: number];

/** Paths are relative to skill-package/. */
export const ICONS = {
  small: { path: 'assets/images/icon-108.png', size: 108 },
  large: { path: 'assets/images/icon-512.png', size: 512 },
} as const;

/** Amazon's viewport profiles, in dp. */
const VIEWPORTS: Viewport[] = [
  { ...viewport('HUB', [100, 599], [100, 599]), shape: 'ROUND' },
  viewport('HUB', [960, 1279], [100, 599]),
  viewport('HUB', [960, 1279], [600, 959]),
  viewport('HUB', [1280, 1920], [600, 1279]),
  viewport('HUB', [1920, 2560], [960, 1279]),
  viewport('HUB', [960, 1279], [1920, 2560]),
  viewport('MOBILE', [600, 959], [320, 1920]),
  viewport('MOBILE', [960, 1279], [320, 1920]),
  viewport('MOBILE', [1280, 1920], [320, 1920]),
  viewport('TV', [960, 960], [540, 540]),
];

const { subscriptions } = askResources.profiles.default.skillInfrastructure.userConfig.skillEvents;

/**
 * The contents of skill.json. A deployment uploads this file first, so it names the deployed function, if there is one:
 * otherwise the skill would have no endpoint until the deployment ended. Amazon refuses events without an endpoint, so
 * they are declared in ask-resources.json, and ask-cli adds them once it has created the function.
 */
export function skillManifest(functionArn?: string): { manifest: Manifest } {
  const endpoint = functionArn === undefined ? undefined : { uri: functionArn };
  return {
    manifest: {
      manifestVersion: '1.0',
      publishingInformation: {
        category: 'GAMES',
        distributionMode: 'PUBLIC',
        isAvailableWorldwide: true,
        distributionCountries: [],
        testingInstructions: TESTING_INSTRUCTIONS,
        locales: byLocale(({ name, summary, description, examplePhrases, keywords }) => ({
          name,
          summary,
          description,
          examplePhrases,
          keywords,
          smallIconUri: `file://${ICONS.small.path}`,
          largeIconUri: `file://${ICONS.large.path}`,
        })),
      },
      privacyAndCompliance: {
        allowsPurchases: false,
        containsAds: false,
        isChildDirected: false,
        isExportCompliant: true,
        usesPersonalInfo: false,
        locales: byLocale(({ privacyPolicyUrl }) => ({ privacyPolicyUrl })),
      },
      apis: {
        custom: {
          interfaces: [{ type: 'ALEXA_PRESENTATION_APL', supportedViewports: VIEWPORTS }],
          endpoint,
        },
      },
      events: endpoint && {
        endpoint,
        subscriptions: subscriptions.map((eventName) => ({ eventName }) as Subscription),
      },
    },
  };
}

function byLocale<T>(entry: (listing: Listing) => T): Record<string, T> {
  return Object.fromEntries(TAGS.map((tag) => [tag, entry(textsFor(tag).listing)]));
}

function viewport(mode: Viewport['mode'], [minWidth, maxWidth]: Range, [minHeight, maxHeight]: Range): Viewport {
  return { mode, shape: 'RECTANGLE', minWidth, maxWidth, minHeight, maxHeight };
}

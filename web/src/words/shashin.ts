// Shashin's zones and factors, as the chart shows them.
import type { Factor } from '@/api/types';

/** From lost to won. */
export const ZONES = [
  'High Petrosian',
  'High-Middle Petrosian',
  'Middle Petrosian',
  'Middle-Low Petrosian',
  'Low Petrosian',
  'Chaos: Capablanca-Petrosian',
  'Capablanca',
  'Chaos: Capablanca-Tal',
  'Low Tal',
  'Middle-Low Tal',
  'Middle Tal',
  'High-Middle Tal',
  'High Tal',
];

export interface FactorStyle {
  key: Factor;
  name: string;
  meaning: string;
  decimals: number;
  /** The lead that fills a side's half of the chart. */
  fullLead: number;
}

export const FACTORS: readonly FactorStyle[] = [
  {
    key: 'material',
    name: 'Material',
    meaning: 'In points: 1, 3, 3, 5 and 9',
    decimals: 0,
    fullLead: 5,
  },
  {
    key: 'mobility',
    name: 'Mobility',
    meaning: 'The safe squares of the pieces',
    decimals: 0,
    fullLead: 20,
  },
  {
    key: 'safety',
    name: 'Safety',
    meaning: 'Cover less threats, in centipawns; 0 at best',
    decimals: 0,
    fullLead: 200,
  },
  {
    key: 'packing_density',
    name: 'Density',
    meaning: 'How closely king, knights and pawns stand',
    decimals: 2,
    fullLead: 0.3,
  },
  {
    key: 'expansion',
    name: 'Expansion',
    meaning: 'The mean rank of all the men',
    decimals: 1,
    fullLead: 1.2,
  },
];

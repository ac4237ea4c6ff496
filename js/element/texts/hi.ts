import messages from '../../locales/texts/hi.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'दिखाएँ',
  hide: 'छिपाएँ',
  suggest: 'पासवर्ड सुझाएँ',
  strengthen: 'इसे रखें और शब्द जोड़ें',
  'suggest-failed': 'पासवर्ड नहीं सुझाया जा सका। फिर से कोशिश करें।',
  strength: 'पासवर्ड की मज़बूती',
  'piece-word': 'शब्द',
  'piece-context': 'निजी',
  'piece-previous': 'पिछला',
  'piece-date': 'तारीख',
  'piece-phone': 'फ़ोन',
  'piece-sequence': 'क्रम',
  'piece-repeat': 'दोहराव',
  'piece-keyboard': 'बटन',
  'piece-likely': 'अनुमानित',
} satisfies Texts;

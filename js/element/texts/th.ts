import messages from '../../locales/texts/th.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'แสดง',
  hide: 'ซ่อน',
  suggest: 'แนะนำรหัสผ่าน',
  strengthen: 'เก็บไว้และเพิ่มคำ',
  'suggest-failed': 'ไม่สามารถแนะนำรหัสผ่านได้ โปรดลองอีกครั้ง',
  strength: 'ความรัดกุมของรหัสผ่าน',
  'piece-word': 'คำ',
  'piece-context': 'ส่วนตัว',
  'piece-previous': 'รหัสเดิม',
  'piece-date': 'วันที่',
  'piece-phone': 'เบอร์โทร',
  'piece-sequence': 'ลำดับ',
  'piece-repeat': 'ซ้ำ',
  'piece-keyboard': 'แป้นพิมพ์',
  'piece-likely': 'เดาได้',
} satisfies Texts;

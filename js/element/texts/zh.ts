import messages from '../../locales/texts/zh.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: '显示',
  hide: '隐藏',
  suggest: '推荐密码',
  strengthen: '保留并添加词语',
  'suggest-failed': '无法推荐密码，请重试。',
  strength: '密码强度',
  'piece-word': '词语',
  'piece-context': '个人信息',
  'piece-previous': '旧密码',
  'piece-date': '日期',
  'piece-phone': '电话',
  'piece-sequence': '序列',
  'piece-repeat': '重复',
  'piece-keyboard': '按键',
  'piece-likely': '易猜',
} satisfies Texts;

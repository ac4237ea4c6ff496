// The declarations of `require('pwsieve/zxcvbn')`, which is the function itself.
import type * as types from '../zxcvbn/original/types.js';

declare const zxcvbn: typeof import('../zxcvbn/original/zxcvbn.js').zxcvbn;

declare namespace zxcvbn {
  type ZXCVBNAttackTime = types.ZXCVBNAttackTime;
  type ZXCVBNFeedback = types.ZXCVBNFeedback;
  type ZXCVBNFeedbackWarning = types.ZXCVBNFeedbackWarning;
  type ZXCVBNResult = types.ZXCVBNResult;
  type ZXCVBNScore = types.ZXCVBNScore;
  type ZXCVBNSequence = types.ZXCVBNSequence;
}

export = zxcvbn;

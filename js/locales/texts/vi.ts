// Vietnamese.
import { locale } from '../../form/messages.js';

export default /* @__PURE__ */ locale('vi', {
  ok: 'Mật khẩu này có vẻ ổn.',
  checking: 'Đang kiểm tra mật khẩu…',
  'too-short': 'Mật khẩu này quá ngắn. Hãy thêm ít nhất bốn từ không liên quan đến nhau.',
  'too-long': 'Mật khẩu này quá dài. Hãy rút ngắn lại.',
  common:
    'Đây là một trong những mật khẩu phổ biến nhất. Hãy dùng ít nhất năm từ không liên quan đến nhau.',
  context:
    'Mật khẩu này quá giống thông tin của bạn hoặc tên trang web này. Hãy dùng ít nhất năm từ không liên quan đến nhau.',
  guessable: 'Mật khẩu này dễ đoán. Hãy thêm ít nhất bốn từ không liên quan đến nhau.',
  breached:
    'Mật khẩu này từng xuất hiện trong một vụ rò rỉ dữ liệu. Hãy chọn mật khẩu bạn chưa từng dùng.',
  'top-10': 'Đây là một trong 10 mật khẩu phổ biến nhất.',
  'top-100': 'Đây là một trong 100 mật khẩu phổ biến nhất.',
  'top-1000': 'Đây là một trong 1.000 mật khẩu phổ biến nhất.',
  banned: 'Trang web này không cho phép dùng mật khẩu này.',
  previous: 'Mật khẩu này quá giống mật khẩu cũ của bạn.',
  word: 'Từ hoặc tên thông dụng rất dễ đoán.',
  words: 'Vài từ thông dụng ghép lại rất dễ đoán.',
  phrase: 'Những câu nói quen thuộc rất dễ đoán.',
  date: 'Ngày tháng hoặc năm rất dễ đoán.',
  phone: 'Số điện thoại rất dễ đoán.',
  sequence: 'Dãy chữ cái, chữ số hoặc từ theo thứ tự rất dễ đoán.',
  repeat: 'Ký tự hoặc từ lặp lại rất dễ đoán.',
  keyboard: 'Dãy phím liền nhau rất dễ đoán.',
  substitutions: 'Một từ vẫn dễ đoán dù thay chữ cái bằng chữ số hay ký hiệu.',
  capitals: 'Một từ vẫn dễ đoán dù có viết hoa.',
  'use-words': 'Hãy dùng ít nhất năm từ không liên quan đến nhau.',
  'add-words': 'Hãy thêm ít nhất bốn từ không liên quan đến nhau.',
  shorten: 'Hãy dùng ít ký tự hơn.',
  'avoid-personal': 'Tránh dùng thông tin cá nhân và tên trang web này.',
  'avoid-previous': 'Đừng dùng lại bất kỳ phần nào của mật khẩu cũ.',
  'avoid-dates': 'Tránh dùng ngày tháng và năm.',
  'avoid-patterns': 'Tránh các dãy theo thứ tự, phần lặp lại và phím liền nhau.',
  'avoid-phrases': 'Tránh dùng thành ngữ, tên tác phẩm và câu trích dẫn.',
  'skip-disguises': 'Thêm từ sẽ hiệu quả hơn viết hoa hay thêm ký hiệu.',
  'use-manager': 'Trình quản lý mật khẩu có thể tạo và ghi nhớ mật khẩu giúp bạn.',
  'min-length': 'Cần ít nhất {minLength} ký tự.',
  typing: 'Hãy nhập tiếp.',
});

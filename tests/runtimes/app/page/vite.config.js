export default {
  resolve: { alias: { zxcvbn: 'pwsieve/zxcvbn', '@zxcvbn-ts/core': 'pwsieve/zxcvbn-ts/core' } },
  build: { rolldownOptions: { output: { comments: { legal: true } } } },
};

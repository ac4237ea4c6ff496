// Portuguese, as written in Brazil.
import { locale } from '../../form/messages.js';

export default /* @__PURE__ */ locale('pt', {
  ok: 'Esta senha parece boa.',
  checking: 'Verificando a senha…',
  'too-short':
    'Esta senha é muito curta. Acrescente pelo menos quatro palavras sem relação entre si.',
  'too-long': 'Esta senha é muito longa. Encurte-a.',
  common:
    'Esta senha está entre as mais comuns. Use pelo menos cinco palavras sem relação entre si.',
  context:
    'Esta senha é muito parecida com seus dados ou com o nome deste site. Use pelo menos cinco palavras sem relação entre si.',
  guessable:
    'Esta senha é fácil de adivinhar. Acrescente pelo menos quatro palavras sem relação entre si.',
  breached: 'Esta senha apareceu em um vazamento de dados. Escolha uma que você nunca tenha usado.',
  'top-10': 'Esta é uma das 10 senhas mais comuns.',
  'top-100': 'Esta é uma das 100 senhas mais comuns.',
  'top-1000': 'Esta é uma das 1.000 senhas mais comuns.',
  banned: 'Esta senha não é permitida neste site.',
  previous: 'Esta senha é muito parecida com a anterior.',
  word: 'Palavras e nomes comuns são fáceis de adivinhar.',
  words: 'Poucas palavras comuns são fáceis de adivinhar.',
  phrase: 'Frases conhecidas são fáceis de adivinhar.',
  date: 'Datas e anos são fáceis de adivinhar.',
  phone: 'Números de telefone são fáceis de adivinhar.',
  sequence: 'Sequências de letras, números ou palavras são fáceis de adivinhar.',
  repeat: 'Repetições de caracteres ou palavras são fáceis de adivinhar.',
  keyboard: 'Sequências de teclas vizinhas são fáceis de adivinhar.',
  substitutions:
    'Uma palavra continua fácil de adivinhar mesmo com números ou símbolos no lugar das letras.',
  capitals: 'Uma palavra continua fácil de adivinhar mesmo com letras maiúsculas.',
  'use-words': 'Use pelo menos cinco palavras sem relação entre si.',
  'add-words': 'Acrescente pelo menos quatro palavras sem relação entre si.',
  shorten: 'Use menos caracteres.',
  'avoid-personal': 'Evite seus dados pessoais e o nome deste site.',
  'avoid-previous': 'Não reaproveite nenhuma parte da senha anterior.',
  'avoid-dates': 'Evite datas e anos.',
  'avoid-patterns': 'Evite sequências, repetições e teclas vizinhas.',
  'avoid-phrases': 'Evite ditados, títulos e citações.',
  'skip-disguises': 'Acrescentar palavras ajuda mais do que usar maiúsculas ou símbolos.',
  'use-manager': 'Um gerenciador de senhas pode criar uma senha e guardá-la para você.',
  'min-length': 'O número mínimo de caracteres é {minLength}.',
  typing: 'Continue digitando.',
});

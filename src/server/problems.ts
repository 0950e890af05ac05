import { defineProblems } from '../core/problem.ts';

export const problems = defineProblems('server', {
  notBuilt: ({ folder }: { folder: string }) => ({
    en: `The app has not been built: ${folder} has no index.html and manifest.webmanifest. Run "npm run build".`,
    zh: `应用还没有构建：${folder} 里缺少 index.html 或 manifest.webmanifest。请先运行“npm run build”。`,
  }),
  portInUse: ({ port }: { port: number }) => ({
    en: `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`,
    zh: `端口 ${port} 已被占用。请关闭占用它的程序，或用 --port 换一个端口。`,
  }),
  cannotListen: ({ host, port, code }: { host: string; port: number; code: string }) => ({
    en: `Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`,
    zh: `无法监听 ${host} 的 ${port} 端口（${code}），请检查 --host 和 --port。`,
  }),
  noSuchRoute: () => ({
    en: 'The API has no such route.',
    zh: '没有这个接口。',
  }),
  failed: () => ({
    en: 'The server could not answer this request.',
    zh: '服务器未能处理这个请求。',
  }),
});

/** The characters of the built-in levels' names, the generals and the words of Word Is Law that have two forms. */
const TRADITIONAL =
  '試夾雲長讓徑雙獨橫橋鐵連轅門陣為爲進聲東擊闖關裝發馬揮過圍殲後擁臨營將宮順風擋瀝佈軍齊頭並併難飛園洩' +
  '當無層巒疊設甕鱉迴轉峯張趙黃還個樹製繼貓熱請寶錢鳥歸來貍遠遙帶際遞換澤漁對種鑽靈燈結簽計眾衆鵲牆漿髏' +
  '鑰魚磚單萬贏敗動傳開著終點險滾燙鎖飄塊愛勝見縫針調離蟬脫殼龍虛勢陳倉顧廬撫會錦騎縱';
const SIMPLIFIED =
  '试夹云长让径双独横桥铁连辕门阵为为进声东击闯关装发马挥过围歼后拥临营将宫顺风挡沥布军齐头并并难飞园泄' +
  '当无层峦叠设瓮鳖回转峰张赵黄还个树制继猫热请宝钱鸟归来狸远遥带际递换泽渔对种钻灵灯结签计众众鹊墙浆髅' +
  '钥鱼砖单万赢败动传开着终点险滚烫锁飘块爱胜见缝针调离蝉脱壳龙虚势陈仓顾庐抚会锦骑纵';

const ANY_TRADITIONAL = new RegExp(`[${TRADITIONAL}]`, 'g');

/** A name as it is typed in Taiwan and Hong Kong, in the form in which it is listed here. */
export const simplified = (name: string): string =>
  name.replace(ANY_TRADITIONAL, (character) => SIMPLIFIED[TRADITIONAL.indexOf(character)]);

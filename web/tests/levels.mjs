// The levels that the tests hand to the page.

export const YARD = "............\n.S...#......\n.....#......\n............\n";

// One wall in its middle cuts the goal off.
export const CORRIDOR = "#########\n#S.....G#\n#########\n";

// Only its tileset tells what blocks, and by that the goal is cut off.
export const HALL = `<map orientation="orthogonal" width="5" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="../tiles.tsx"/>
  <layer name="floor"><data encoding="csv">2,2,1,2,2</data></layer>
  <objectgroup><object name="start" x="4" y="4"/><object name="goal" x="36" y="4"/></objectgroup>
</map>`;
export const TILES = `<tileset><tile id="0" type="wall"/></tileset>`;

// Blue's towers stand round the red core, so a match is soon over.
export const SIEGE = `name = "Siege"
map = '''
${"......................\n".repeat(13)}'''
markers = [
  { name = "spawn", team = "blue", at = [0, 6] },
  { name = "core", team = "blue", at = [4, 6] },
  { name = "lane middle", at = [10, 6] },
  { name = "core", team = "red", at = [16, 6] },
  { name = "spawn", team = "red", at = [21, 6] },
${[12, 16, 20].flatMap((x) => [2, 10].map((y) => `  { name = "tower", team = "blue", at = [${x}, ${y}] },`)).join("\n")}
]
`;

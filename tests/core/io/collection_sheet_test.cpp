#include <gmock/gmock.h>
#include <set>
#include <sstream>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/plan/chance.h"
#include "core/rules/catalogue.h"
#include "core/rules/lengths.h"
#include "tests/support/boards.h"
#include "tests/support/collections.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kUsualHeadings = "Name,Kind,Count,Width,Depth\n";

/// "3 Hut structure 6x4; 48 road", or the reason for refusing the sheet.
std::string summary_of(const std::string& text) {
  std::ostringstream summary;
  const std::string fault = error_message_of<FileError>([&] {
    const Collection collection = listed_in(text);
    for (const CollectionRow& piece : collection.pieces) {
      summary << piece.count << ' ' << piece.name << ' ' << piece.kind;
      if (piece.width > 0) summary << ' ' << piece.width << 'x' << piece.depth;
      summary << "; ";
    }
    for (const auto& [kind, length] : collection.routes) summary << length << ' ' << kind << "; ";
  });
  return fault.empty() ? summary.str().substr(0, summary.str().size() - 2) : fault;
}

using SheetCases = std::vector<std::pair<std::string, std::string>>;

/// Each sheet is also read as it would be after being saved with another separator, letter case or line ending.
void expect_sheets(const SheetCases& cases) {
  for (const auto& [text, expected] : cases) {
    EXPECT_EQ(summary_of(text), expected) << text;
    EXPECT_EQ(lower_case(summary_of(lower_case(text))), lower_case(expected)) << text;
    for (const std::pair<char, char>& change : {std::pair{',', ';'}, {',', '\t'}, {'\n', '\r'}}) {
      std::string saved = text;
      std::ranges::replace(saved, change.first, change.second);
      EXPECT_EQ(summary_of(saved), expected) << saved;
    }
  }
}

TEST(Lengths, AreReadAsPeopleWriteThem) {
  for (const char* text : {"4.5", "4,5", "4 1/2", "4-1/2\"", "4½", "4½″", "4.5 in.", "11,43 CM", "114.3mm"})
    EXPECT_EQ(parse_length(text), 4.5) << text;
  for (const char* text : {"", "four", "-3", "41/2", "1,250", "4 5", "6x4", "1/0", "3 yards"})
    EXPECT_FALSE(parse_length(text)) << text;
  EXPECT_EQ(parse_size("6x4"), (Point{6, 4}));
  EXPECT_EQ(parse_size("25.4 × 12.7 cm"), (Point{10, 5}));
}

TEST(CollectionSheet, IsReadUnderATitleWithUnitsAndQuotes) {
  const Collection club = listed_in(fixture("collections/club.csv"));
  ASSERT_EQ(club.pieces.size(), 11U);
  EXPECT_EQ(club.pieces[0], (CollectionRow{"Palm stand", "rough-cover", 4, 6, 4}));
  EXPECT_EQ(club.pieces[1], (CollectionRow{"Sugar cane field", "rough-cover", 2, 8, 5}));
  EXPECT_EQ(club.pieces[2], (CollectionRow{"Rock pile", "hard-cover", 3, 3.94, 3.15}));
}

TEST(CollectionSheet, IsReadInOtherOrdersAndWithOtherSeparators) {
  for (const char* text :
       {"QTY;Size;TYPE;Piece;Painted\n2;4,5x4;STRUCTURES;Hut;yes\n6;12 x 3;Road;Straights;no\n",
        "Name\tKind\tCount\tLength (cm)\tWidth (cm)\tHeight (cm)\nHut\tS\t2\t10,16\t11,43\t9\nRoad\troad\t\t6 ft\t\t\n",
        "| Name | Kind | Count | Width | Depth |\n|---|---|---|---|---|\n| Hut | house | 2 | 4½ | 4 |\n| Road | road | "
        "1 | 72 | |\n"}) {
    Collection read = listed_in(text);
    if (read.pieces.at(0).kind == "house") read.pieces[0].kind = kind_for(read.pieces[0], plunder_rules())->id;
    const std::optional<Inches> height =
        std::string_view(text).starts_with("Name") ? std::optional(3.54) : std::nullopt;
    EXPECT_EQ(read.pieces[0], (CollectionRow{"Hut", "structure", 2, 4.5, 4, {}, {}, height})) << text;
    EXPECT_EQ(read.length_of("road"), 72) << text;
  }
}

TEST(CollectionSheet, NamesARowThatItCannotUnderstand) {
  for (const auto& [row, cause] : {std::pair{"Idol,gizmo,1,4,4", "'gizmo' is not a kind"},
                                   {"Hut,S,some,4,4", "'some' is not a count"},
                                   {"Hut,S,1.5,4,4", "not a count"},
                                   {"Hut,S,1,4x4,4", "a width and a depth"},
                                   {"Hut,S,1,100,80", "Is its unit missing?"},
                                   {"Hut,S,1,4,5,4", "more cells"}}) {
    EXPECT_THAT(error_message_of<FileError>(
                    [text = row] { listed_in(std::string(kUsualHeadings) + "Wall,HC,1,6,1\n" + text); }),
                testing::AllOf(HasSubstr("club.csv, row 3: "), HasSubstr(cause)));
  }
  EXPECT_THAT(error_message_of<FileError>([] { listed_in("Name,Kind,Anzahl,Width,Depth\nHut,S,3,4,4"); }),
              HasSubstr("'Anzahl' is not a heading"));
}

TEST(CollectionSheet, ReadsBackWhatItWrites) {
  const Collection odd{{{"=1+1", "cover", 1, 3, 2},
                        {"'=2", "cover", 1, 3, 2},
                        {"-", "cover", 1, 3, 2},
                        {"@home", "cover", 1, 3, 2},
                        {"+1 hut (sold)", "structure", 1, 0, 0},
                        {R"(<b>Tom, & "Jo"</b>)", "wall", 0, 0, 0},
                        {"Río – 6\" Añasco", "rough", 2, 6.25, 1}},
                       {{"river", 130.5}}};
  EXPECT_EQ(listed_in(collection_csv(odd)), odd);
}

TEST(CollectionSheet, ReadsScientificNumbersOddSpacesAndAFenceFromAChat) {
  const Collection read = read_collection(
      "```csv\nName,Kind,Count,Width,Depth\nPalm\u00A0stand,cover,4E+00,1.25E+01,5e-01\n```\n", "", plunder_rules());
  EXPECT_THAT(read.pieces, testing::ElementsAre(CollectionRow{"Palm stand", "cover", 4, 12.5, 0.5}));
}

TEST(Lengths, MayBeInFeetAndInches) {
  for (const char* text : {"4'6\"", "4 ft 6 in", "4′ 6″", "4.5ft", "1.3716 metres"})
    EXPECT_EQ(parse_length(text), 54) << text;
  for (const char* text : {"4'13\"", "4 cm 6", "ft"}) EXPECT_FALSE(parse_length(text)) << text;
}

TEST(CollectionSheet, HonoursAUnitWhereverItIsStated) {
  const std::string hut = "3 Hut structure 3.94x3.15";
  expect_sheets({
      {"Shelf list (every size in cm)\nName,Kind,Count,Size\nHut,S,3,10x8", hut},
      {"28mm terrain,,,\nMeasured in centimetres,,,\n,,,\nName,Kind,Count,Size\nHut,S,3,10x8", hut},
      {"Name,Kind,Count,Size\nHut,S,3,100x80\n* all sizes in mm", hut},
      {"Name,Kind,Count,Size in cm (WxD)\nHut,S,3,10x8", hut},
      {"Name,Kind,Count,Width (cms),Depth (cms)\nHut,S,3,10,8", hut},
      {"Name,Kind,Count,Width (cm),Depth\nHut,S,3,10,8", hut},
      {"Name,Kind,Count,Width,Depth [mm]\nHut,S,3,100,80", hut},
      {"Name,Kind,Count,cm width,cm depth\nHut,S,3,10,8", hut},
      {"Name,Kind,Count,WidthCm,DepthCm\nHut,S,3,10,8", hut},
      {"Name,Kind,Count,Width,Depth\n,,,cm,cm\nHut,S,3,10,8", hut},
      {"Name,Kind,Count,Width,Depth\nHut,S,3,10,8 cm", hut},
      {"Name,Kind,Count,Width,Depth,All in cm\nHut,S,3,10,8,", hut},
      {"Name,Kind,Count,Size,Unit\nHut,S,3,10x8,cms", hut},
      {"Name,Kind,Count,Size,Notes\nHut,S,3,10x8,in cm\nWall,HC,1,6x1,2 cm tall", hut + "; 1 Wall hard-cover 6x1"},
      {"Sizes in cm\nName,Kind,Count,Size\nHut,S,3,10x8\nWall,HC,1,6x1 in", hut + "; 1 Wall hard-cover 6x1"},
      {"Name,Kind,Count,Size\nWall,HC,1,6x1\nBuildings (cm),,,\nHut,S,3,10x8", "1 Wall hard-cover 6x1; " + hut},
      {"My 28mm terrain in the garage for a 6x4 ft table\nName,Kind,Count,Size\nHut,S,3,6x4", "3 Hut structure 6x4"},
  });
  EXPECT_THAT(summary_of("In cm\nName,Kind,Size\nHut,S,10x8\nNote: inches"),
              HasSubstr("row 1 gives the unit as cm, and row 4 as in"));
}

TEST(CollectionSheet, NeverTakesRowNumbersForCounts) {
  const std::string one_each = "1 Hut structure; 1 Wall hard-cover; 1 Church large-structure";
  for (const std::string heading : {"#", "No.", "Number", "Item", "ID", "Row", ""})
    expect_sheets({{heading + ",Name,Kind\n1,Hut,S\n2,Wall,HC\n3,Church,LS\n4,,", one_each}});
  expect_sheets({
      {"#,Name,Kind\n,Small,\n1,Hut,S\n2,Wall,HC\n,Large,\n1,Church,LS", one_each},
      {"#,Name,Kind,Qty\n1,Hut,S,5\n2,Wall,HC,4", "5 Hut structure; 4 Wall hard-cover"},
      {"#,Name,Kind,Number\n1,Hut,S,5\n2,Wall,HC,4", "5 Hut structure; 4 Wall hard-cover"},
      {"#,Name,Kind\n5,Hut,S\n4,Wall,HC", "5 Hut structure; 4 Wall hard-cover"},
      {"Name,Kind,#\nHut,S,1\nWall,HC,2", "1 Hut structure; 2 Wall hard-cover"},
      {"1,Huts,5\n2,Walls,4", "5 Huts structure; 4 Walls wall"},
  });
  EXPECT_THAT(summary_of("#,Name,Kind\n2,Hut,S\n4,Wall,HC\n6,Church,LS"),
              HasSubstr("could head counts or the rows' numbers"));
}

TEST(CollectionSheet, PassesOverTotalsSectionsAndNotes) {
  const std::string both = "3 Hut structure 4x4; 2 Wall hard-cover 6x1";
  const std::string hut = "Hut,S,3,4,4\n";
  const std::string wall = "Wall,HC,2,6,1\n";
  const std::string headings(kUsualHeadings);
  expect_sheets({
      {headings + hut + wall + "Total,,5,,", both},
      {headings + hut + "Subtotal:,,3\n" + wall + ",TOTAL,5,,", both},
      {headings + hut + wall + ",,5,,", both},
      {headings + "Buildings,,,,\n" + hut + "Scatter and such\n" + wall, both},
      {headings + hut + wall + "\n* still to paint,,,,\nLast checked in March by the club secretary", both},
      {headings + hut + "\nItem,Qty,Type,Size\nWall,2,HC,6x1", both},
      {"Name,Kind,Count,Notes\nHut,building,3,painted", "3 Hut structure"},
      {"Name,Count,Size,Price,Box\nHut,3,4x4,12.50,7", "3 Hut structure 4x4"},
      {"Name,Qty\nHard cover,\nFences,3\nBuildings,\nChurch,1\nCasa,2",
       "3 Fences hard-cover; 1 Church large-structure; 2 Casa structure"},
  });
}

TEST(CollectionSheet, FillsInWhatIsLeftOut) {
  expect_sheets({
      {"Terrain,Type,Qty,Size\nHut,building,3,6x4", "3 Hut structure 6x4"},
      {"Description,Category,How many,Base size\nHut,small house,3 pcs,approx 6 by 4", "3 Hut house 6x4"},
      {"Name,Kind,Count,Width,Depth\nChurch,large structure,,8,4\nBarn,,,,",
       "1 Church large-structure 8x4; 1 Barn structure"},
      {"Name,Kind,Count,Size\nHut,S,3,6x4x3\nPond,,1,5 round\nWood,,2,large",
       "3 Hut structure 6x4; 1 Pond lake 5x5; 2 Wood wood"},
      {"Name,Kind,Size (HxWxD)\nHut,S,3x6x4", "1 Hut structure 6x4"},
      {"Name,Kind,Count,Length\nDry-stone wall,wall,4,12\nPaling,fence,8,6",
       "4 Dry-stone wall wall 12x0.6; 8 Paling fence 6x0.5"},
      {"Name,Kind,Length,Height\nStone wall,HC,12,1", "1 Stone wall hard-cover 12x0.6"},
      {"Type,Qty\nHC,4\nRoads,3", "4 HC hard-cover; 3 Roads road 12x3"},
  });
}

TEST(CollectionSheet, MayBeABareList) {
  const std::string three = "4 Woods wood; 2 Hills hill; 5 Buildings structure";
  expect_sheets({
      {"Terrain,Qty\nWoods,4\nHills,2\nBuildings,5", three},
      {"Woods,4\nHills,2\nBuildings,5", three},
      {"4,Woods\n2,Hills\n5,Buildings", three},
      {"My terrain\n\n- 4 Woods\n- 2 x Hills\n- 5x Buildings", three},
      {"Woods: 4\nHills x2\nBuildings - 5\nTotal: 11", three},
      {"1. Woods (4)\n2. Hills (2)\n3. Buildings (5)", three},
      {"4 Woods (8x6)\nHills 2 20 x 10 cm", "4 Woods wood 8x6; 2 Hills hill 7.87x3.94"},
      {"Hut,structure,3,6,4", "3 Hut structure 6x4"},
      {"Name\nChurch\nHuts", "1 Church large-structure; 1 Huts structure"},
  });
  EXPECT_THAT(summary_of("Dear club members"), HasSubstr("there is no list of terrain here"));
}

TEST(CollectionSheet, KnowsEverydayWordsAsKindsAndInNames) {
  const KindFinder kinds(plunder_rules());
  for (const auto& [words, kind] : SheetCases{{"hedge", "cover"},
                                              {"Forests", "rough-cover"},
                                              {"marshes", "rough"},
                                              {"orchard", "cover"},
                                              {"bunker", "hard-cover"},
                                              {"Ruined church", "hard-cover"},
                                              {"Hill with trees", "elevation"},
                                              {"Wood C", "rough-cover"},
                                              {"Stand of palms", "rough-cover"},
                                              {"Dense jungle", "impassable"}}) {
    const TerrainKind* counts_as = kind_for({"", kinds.spoken_of(words).value_or(""), 1, 0, 0}, plunder_rules());
    EXPECT_EQ(counts_as != nullptr ? counts_as->id : "", kind) << words;
  }
  EXPECT_EQ(summary_of("Name,Count,Size\nOld stone bridge,1,6x3\nRiver ford,2,\nBrook,4,12x3"),
            "1 Old stone bridge bridge 6x3; 2 River ford ford; 4 Brook river 12x3");
}

TEST(CollectionSheet, HasEverydayWordsOnlyForKindsThatExistOrAreListed) {
  const KindFinder kinds(plunder_rules());
  std::vector<std::string> unknown;
  for (const auto& [key, words] : built_in_word_lists("collection-words.toml", "kinds")) {
    for (const std::string_view kind : split(key, ' ')) {
      if (kinds.usual_type(kind) == nullptr) unknown.emplace_back(kind);
    }
  }
  EXPECT_THAT(unknown, testing::UnorderedElementsAre("road", "river", "bridge", "ford"));
}

TEST(CollectionSheet, MayBeWrittenAsPeopleSpeak) {
  expect_sheets({
      {"3 huts, 2 hills and a church\n", "3 huts structure; 2 hills hill; 1 church large-structure"},
      {"two hills\n2 storey hut\n", "2 hills hill; 1 2 storey hut structure"},
      {"2x 12x8 hills\n28mm hut x2\n3 ft of river\n", "2 hills hill 12x8; 2 28mm hut structure; 1 river river 36x3"},
      {"Small hut   4   3 x 3\nRound tower   1   4 dia\n", "4 Small hut structure 3x3; 1 Round tower structure 4x4"},
      {"Name,Qty\nHuts,3 (1 unpainted)\nHills,~2\nSheds,10+\n", "3 Huts structure; 2 Hills hill; 10 Sheds structure"},
      {"Name,Count,Length (mm)\nRiver,1,1.270\n", "50 river"},
  });
}

TEST(CollectionSheet, TakesASectionNoFurtherThanItGoes) {
  expect_sheets({
      {"Buildings:\n3 huts\n2 hills\n", "3 huts structure; 2 hills hill"},
      {"Scatter:\n3 rocks\n\n2 hills\n", "3 rocks scatter; 2 hills hill"},
      {"3 huts\nTo buy:\n1 church\n4 hedges\nHills:\n2 knolls\n", "3 huts structure; 2 knolls hill"},
      {"Name,Count\nHut,4\nSold,\nBarn,1\n", "4 Hut structure"},
  });
}

TEST(CollectionSheet, DoesNotTakeColumnsOfCountsForSizes) {
  EXPECT_THAT(summary_of("Terrain,Dave,Sue,Club\nHouses,2,1,4\nWoods,0,3,2\n"), HasSubstr("'Dave' is not a heading"));
}

std::vector<std::string> notes_for(const std::string& text) {
  return notes_on(read_sheet(text, "club.csv", plunder_rules()), plunder_rules());
}

TEST(CollectionSheet, KeepsPiecesThatHaveRemarksAfterTheirNames) {
  EXPECT_EQ(summary_of(fixture("collections/remarks-after-names.txt")),
            "1 Hills hill; 1 Woods wood; 1 Marsh rough; 1 Stone walls hard-cover; 1 Pond lake");
  for (const char* text : {"4 hills – troops on top see over woods\n2 ponds — nobody may cross\n",
                           "* **hills** x4: troops on top see over woods\n* **ponds** x2: deep, so nobody may cross\n",
                           "hills (good for the guns) x4\nponds (too deep to wade) x2\n",
                           "1. hills - 4 - cover within 2\"\n2. ponds - 2 - Impassable.\n",
                           "hills - area terrain that slows troops,4\nponds. Nobody may cross.,2\n"})
    EXPECT_EQ(summary_of(text), "4 hills hill; 2 ponds lake") << text;
  EXPECT_EQ(summary_of("House - ruined x2\nSt. Anne's old church x1"),
            "2 House - ruined ruin; 1 St. Anne's old church large-structure");
}

TEST(CollectionSheet, FindsEveryPieceOnALineOrSaysWhatItPassedOver) {
  EXPECT_EQ(
      summary_of(
          "Buildings: 3 huts, 2 barns and a church\n2 hills + 1 pond\nWoods, marsh, fields\nHill: blocks sight x2"),
      "3 huts structure; 2 barns structure; 1 church large-structure; 2 hills hill; 1 pond lake; 1 Woods wood; "
      "1 marsh rough; 1 fields field; 2 Hill hill");
  EXPECT_EQ(summary_of("Church\nArea terrain - troops move slowly, and count as in cover"),
            "1 Church large-structure; 1 Area terrain wood");
  EXPECT_THAT(notes_for("3 ponds and 2 dovecotes"), testing::Contains(HasSubstr("its number is not a count")));
  EXPECT_THAT(notes_for("Woods,4,Hills"), testing::Contains("Passed over as a remark: row 1 'Hills'."));
}

TEST(CollectionSheet, TakesANameWithNoCountForOnePiece) {
  EXPECT_EQ(summary_of(fixture("collections/unknown-name-no-count.csv")),
            "4 Woods wood 6x4; 1 Granary structure; 1 Gatehouse structure; 1 Church large-structure; 1 Pond lake 5x5");
  expect_sheets({
      {"Name,Count\nWoods,4\nDovecote,\nPond,1", "4 Woods wood; 1 Dovecote scatter; 1 Pond lake"},
      {"Name,Count,Size\nHills,,\nPond,1,\nWoods,,", "1 Hills hill; 1 Pond lake; 1 Woods wood"},
      {"Name,Count\nWoods (3 in total),3\nHut,2", "3 Woods (3 in total) wood; 2 Hut structure"},
  });
}

TEST(CollectionSheet, LeavesOutWhatIsSoldAndNoMore) {
  const std::string sold = fixture("collections/after-sold.csv");
  EXPECT_EQ(summary_of(sold), "4 Hills hill 9x6; 3 Wood wood 6x4");
  EXPECT_THAT(notes_for(sold), testing::ElementsAre("Left out, as it stands under 'Sold': row 4 'Fort, 1, 8x8'."));
  expect_sheets({
      {"2 hills\nSold in March:\n1 fort\n2 barns\n\n3 woods", "2 hills hill; 3 woods wood"},
      {"Name,Count,Status\nFort,1,sold\nHills,2,", "2 Hills hill"},
      {"2 hills\n\nTo buy\n\n1 fort\n\n2 barns", "2 hills hill"},
      {"Name,Count\nHills,2\nFort (sold),1\nLost temple,1", "2 Hills hill; 1 Lost temple large-structure"},
  });
}

TEST(CollectionSheet, GoesByTheNameWhereTheClassIsVague) {
  EXPECT_EQ(summary_of(fixture("collections/class-column.csv")),
            "4 Forests wood; 4 Hills hill; 4 Walls wall; 2 Fields field; 2 Lakes lake");
  expect_sheets({
      {"Name,Class,Qty\nRiver,Water,2\nWalls,Linear obstacle,3\nHouses,Blocking,1\nGoo,Difficult ground,1\nFences,HC,1",
       "2 River river 12x3; 3 Walls wall; 1 Houses house; 1 Goo rough; 1 Fences hard-cover"},
      {"Name,Qty\nDifficult,\nWoods,2", "2 Woods wood"},
  });
  EXPECT_EQ(listed_in("Name,Class\nForests,Rough", "open-battle").pieces.at(0).kind, "wood");
  EXPECT_EQ(listed_in("Name,Kind\nForests,Rough", "open-battle").pieces.at(0).kind, "rough");
}

TEST(CollectionSheet, ReadsTheDigitsOfOtherScriptsOrSaysThatItCannot) {
  EXPECT_EQ(summary_of(fixture("collections/wide-digits.csv")), "4 Palms wood 6.5x4");
  EXPECT_EQ(summary_of("Name,Count,Size\nWoods,１２,６ｘ４\nHills,٣,٦٫٥x۴"), "12 Woods wood 6x4; 3 Hills hill 6.5x4");
  EXPECT_EQ(summary_of("Name,Kind\nBarn,ｈｏｕｓｅ"), "1 Barn house");
  EXPECT_EQ(summary_of("Woods　４\n２ hills"), "4 Woods wood; 2 hills hill");
  EXPECT_THAT(summary_of("Name,Count,Width,Depth\nWoods,1,六,4"), HasSubstr("'六' is not a length"));
}

TEST(CollectionSheet, SaysEachGuessAndNothingOfASheetThatNeedsNone) {
  EXPECT_THAT(notes_for(fixture("collections/club.csv")), testing::IsEmpty());
  EXPECT_THAT(
      notes_for("Name,Kind,Count,Size\nBarn,,1,4x4\nIdol,,1,4x4\nA,S,,4x4\nB,S,1,\nC,S,1,6\nD,S,10+,25x20"),
      testing::UnorderedElementsAre(
          "Counted as structure, going by the name: row 2 'Barn'.",
          "Counted as scatter until it is given a kind, as the name does not say what it is: row 3 'Idol'.",
          "No count is given, so there is one: row 4 'A'.", "No size is given, so the usual one is used: row 5 'B'.",
          "Only one side is given, so the other is guessed: row 6 'C'.",
          "Counted by the plain number alone: row 7 'D, 10+'.",
          "No unit is given, so the size is taken as inches: row 7 'D'."));
}

TEST(CollectionSheet, NamesTheRowsThatAStrayQuoteMarkSwallows) {
  EXPECT_THAT(notes_for("Name,Count,Notes\nHut,3,\"\nWall,2,\"\nPond,1,"),
              testing::Contains(testing::AllOf(HasSubstr("Left out"), HasSubstr("row 3 'Wall,2"))));
}

/// A sheet of lines drawn at random, and the numbers of those that a player would miss.
struct MixedSheet {
  std::string text;
  std::vector<std::size_t> telling_lines;
};

/// The higher its sort, the more a line has after its name. With nothing `between` its cells, it is free text.
std::string line_for(const std::string& name, int sort, const std::string& between, Chance& chance) {
  const bool is_cell = !between.empty();
  std::string line = is_cell && name.find(between) != std::string::npos ? '"' + name + '"' : name;
  if (sort > 5) line += (is_cell ? between : " x") + std::to_string(chance.from(1, 9));
  if (sort > 7) line += (is_cell ? between : " ") + "6x4";
  return line;
}

MixedSheet mixed_sheet(Seed seed) {
  using Texts = std::vector<std::string>;
  const Texts names{"Hills",
                    "Woods",
                    "Church",
                    "Dovecote",
                    "Menhirs",
                    "Stone walls",
                    "Water mill",
                    "Barrels and crates",
                    "Lost idol",
                    "Kościół",
                    "森",
                    "Area terrain",
                    "Total ruin",
                    "Hut in cm",
                    "Old barn by the mill pond gate"};
  const Texts remarks{"",  "", "", " - troops move slowly, and count as in cover", " (painted)", ": good cover for all",
                      " *"};
  const Texts telling{"Another 3 woods are in the loft", "* the fort is broken", "Buildings", "Pirates", "Hills total"};
  const Texts plain{"", "", "Sold", "To buy:", "Total", "-----", "Sizes in inches"};
  Chance chance(seed, "sheet");
  const std::string between = chance.one_of(Texts{",", ";", "\t", "|"});
  const int headings_at = chance.from(-2, 2);
  MixedSheet sheet{"My terrain\n", {}};
  std::size_t number = 1;
  for (int row = 0; row < 12; ++row) {
    const int sort = chance.from(0, 9);
    ++number;
    if (row == headings_at) {
      sheet.text.append("Name").append(between).append("Qty").append(between).append("Size");
    } else if (sort < 2) {
      sheet.text += chance.one_of(plain);
    } else {
      sheet.telling_lines.push_back(number);
      std::string name = chance.one_of(sort == 2 ? telling : names);
      if (sort > 2) name += chance.one_of(remarks);
      sheet.text += line_for(name, sort, headings_at >= 0 ? between : "", chance);
    }
    sheet.text += '\n';
  }
  return sheet;
}

TEST(CollectionSheet, MakesAPieceOfEveryLineOrNamesItAsLeftOut) {
  Seed read = 0;
  for (Seed seed = 0; seed < seeds(600); ++seed) {
    const MixedSheet mixed = mixed_sheet(seed);
    Sheet sheet;
    if (!error_message_of<FileError>([&] { sheet = read_sheet(mixed.text, "", plunder_rules()); }).empty()) continue;
    ++read;
    std::string left_out;
    for (const std::string& note : notes_on(sheet, plunder_rules()))
      left_out += note.starts_with("Left out") ? note : "";
    for (const std::size_t line : mixed.telling_lines) {
      const bool is_piece = std::ranges::count(sheet.rows, line, &SheetRow::line) > 0;
      const bool is_named = left_out.find(" row " + std::to_string(line) + " '") != std::string::npos;
      ASSERT_NE(is_piece, is_named) << "line " << line << " of\n" << mixed.text << left_out;
    }
  }
  EXPECT_GT(read, seeds(600) * 9 / 10);
}

TEST(CollectionSheet, ListsEveryBadRowInOneMessage) {
  EXPECT_THAT(
      summary_of(std::string(kUsualHeadings) +
                 "Hut,S,lots,4,4\nWall,HC,1,6,1\nIdol,gizmo,1,2,2\nBarn,S,lots,4,4\nPen,C,1,six,4"),
      testing::StartsWith("club.csv, rows 2 and 5: 'lots' is not a count. Give a whole number from 0 to 9999; row 4: "
                          "'gizmo' is not a kind of terrain; row 6: 'six' is not a length"));
}

TEST(ClubSheet, HasNoPieceForAHeadingOrAWishAndAStraightWallForALength) {
  const Collection owned = listed_in(
      "Item,How many,Size\nTREES ETC,,\nJungle bases,6,8x6\nStone walls,10,15cm long\n,,\nWant to buy,,\nFort,1,12x12");
  ASSERT_THAT(owned.pieces, testing::ElementsAre(testing::Field(&CollectionRow::name, "Jungle bases"),
                                                 testing::Field(&CollectionRow::name, "Stone walls")));
  EXPECT_LE(owned.pieces[1].depth, 1);
}

}  // namespace
}  // namespace terrain::test

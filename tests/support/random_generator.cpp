#include "tests/support/random_generator.h"

#include "core/rules/catalogue.h"

namespace terrain::test {
namespace {

using Words = std::vector<std::string>;

std::string as_text(const std::string& word) { return '"' + word + '"'; }

class GeneratorWriter {
 public:
  explicit GeneratorWriter(Chance& chance)
      : chance_(chance), has_grid_(chance.coin()), is_at_sea_(chance.from(1, 8) == 1) {}

  std::string write() {
    std::string text = "name = \"Random\"\noptions = [{ id = \"size\", values = [\"big\", \"small\"] }]\n";
    text += "ground = " + (is_at_sea_ ? as_text("sea") : one_of({"grass", "desert", "winter"})) + "\n";
    text += "table-sizes = " + one_of({"24x24", "30x22", "48x36", "120x90cm", "36x60"}) + "\n";
    if (has_grid_)
      text += chance_.coin() ? "square-size = 12\n" : "grid = " + as_text(number(1, 4) + "x" + number(1, 3)) + "\n";
    text += maybe("coast = " + one_of({"roll", "none", "harbour"}) + "\n") + maybe("objectives = 3\n") +
            maybe("where = { apart = 2 }\n");
    for (const std::string id : {"one", "two", "three"}) text += kind(id);
    text += maybe("[[steps]]\nroll = \"sky\"\n[[steps]]\nplace = \"one\"\nwhen = { sky = \"dull\" }\n");
    for (int steps = chance_.from(1, 3); steps > 0; --steps) text += step();
    text += R"([tables.sky]
die = "d3"
rows = [{ rolls = "1", result = "dull" }, { rolls = "2-3", result = "fine" }]
)";
    text += lookup("tables.last", {"nothing", "roll again"}, false) +
            lookup("decks.pack", {"nothing", "last", "roll again"}, true);
    return text + lookup("tables.first",
                         {"nothing", "last", "pack", "roll again", "roll twice", is_at_sea_ ? "two" : "stream"}, false);
  }

 private:
  std::string one_of(const Words& words) { return as_text(chance_.one_of(words)); }
  std::string number(int lowest, int highest) { return std::to_string(chance_.from(lowest, highest)); }
  std::string maybe(const std::string& text) { return chance_.from(1, 3) == 1 ? text : ""; }
  std::string kind_id() { return one_of({"one", "two", "three"}); }

  std::string kind(const std::string& id) {
    std::string text =
        "[[kinds]]\nid = " + as_text(id) + "\npieces = " + as_text(chance_.one_of(built_in_catalogue()).id) + "\n";
    text += "value = " + number(-2, 3) + "\n";
    text += maybe("sizes = [" + one_of({"1x1", "3x9", "6x4", "20x0.5", "36x36"}) + ", 5]\n");
    return text + (id == "one" ? "blocks-sight = true\n" : "");
  }

  std::string where() {
    std::string text = "where = { from-edges = " + number(0, 4);
    text += maybe(", near = " +
                  one_of({"centre", "edge", "long edge", "short edge", "corner", "road", "river", "coast", "two"}));
    text += maybe(", in = " + one_of({"top", "bottom left", "own half", "quarter", has_grid_ ? "A1" : "half"}));
    text += maybe(", apart = " + number(0, 9));
    return text + maybe(", from-centre = 6") + maybe(", scatter = \"2d6\"") + " }";
  }

  std::string step() {
    std::string text = "[[steps]]\n" + maybe("name = " + one_of({"Early", "Late"}) + "\n");
    const int sort = chance_.from(1, 7);
    if (sort == 1 && !is_at_sea_) {
      text += "place = " + one_of({"road", "river", "stream"}) + "\n";
      return text + "shape = " +
             one_of({"any", "across", "down", "diagonal", "bend", "t-junction", "crossroads", "dead-end"}) + "\n";
    }
    if (sort == 2) {
      text += "place = \"one\"\nuntil = " + one_of({"5%", "15%", "no lanes"}) + "\n";
    } else if (sort == 3) {
      text += "choose = [\"one\", \"two\", \"nothing\"]\ncount = " + one_of({"2", "d3"}) + "\n";
    } else {
      text += "place = " + one_of({"three", "first", "pack", "last"}) + "\n";
      text += chance_.coin() ? "each = " + one_of({"half", "quarter", has_grid_ ? "square" : "left"}) + "\n"
                             : "count = " + one_of({"2", "d6-2", "2d3"}) + "\n";
    }
    text += maybe(where() + "\n");
    text += maybe("by = " + one_of({"players", "Second player"}) + "\n");
    return text + maybe("when = { size = \"big\" }\n");
  }

  /// Its first two rows are kinds and cover most rolls, so that it ends.
  std::string lookup(const std::string& name, const Words& others, bool is_deck) {
    const Words rolls = is_deck ? Words{"", "red", "black faces", "AS"}
                                : chance_.one_of(std::vector<Words>{{"d6", "1-2", "3-5", "6"},
                                                                    {"2d6", "2-6", "7-10", "11+"},
                                                                    {"d66", "11-26", "31-56", "61-66"},
                                                                    {"d100", "1-40", "41-85", "86-100"}});
    std::string text = "[" + name + "]\n" + (is_deck ? "" : "die = " + as_text(rolls[0]) + "\n") + "rows = [\n";
    for (std::size_t row = 1; row < rolls.size(); ++row) {
      text += (is_deck ? "{ cards = " : "{ rolls = ") + as_text(rolls[row]) +
              ", result = " + (row < 3 ? kind_id() : one_of(others));
      text += maybe(", " + where());
      text += (row == 2 ? maybe(", count = \"d2\"") : "") + " },\n";
    }
    return text + "]\n";
  }

  Chance& chance_;
  bool has_grid_;
  bool is_at_sea_;
};

}  // namespace

std::string random_generator(Chance& chance) { return GeneratorWriter(chance).write(); }

}  // namespace terrain::test

#include "core/rule_sets/generator/readers.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/placer/where_rule.h"

namespace terrain::generator {
namespace {

constexpr std::size_t kMostBytes = std::size_t{64} * 1024;
constexpr std::size_t kMostSteps = 24;
constexpr std::size_t kMostOptions = 8;
constexpr std::size_t kMostValues = 20;
constexpr std::size_t kMostNotes = 20;
constexpr std::size_t kLongestStageName = 20;
constexpr double kMostCovered = 60;

/// Grass is the ground with no name.
std::string read_ground(const TomlField& field) {
  static const std::vector<std::string> names = names_in(TomlField::built_in("grounds.toml").members());
  const std::string ground = read_word(field, "a ground", names);
  return ground == "grass" ? "" : ground;
}

/// A name as an id, which keeps any letters that are not English.
std::string id_from(std::string_view name) {
  std::string id;
  for (const char byte : lower_case(name)) {
    const bool is_kept =
        (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || static_cast<unsigned char>(byte) > 127;
    if (is_kept || (!id.empty() && id.back() != '-')) id += is_kept ? byte : '-';
  }
  if (id.ends_with('-')) id.pop_back();
  return id.empty() ? "generator" : id;
}

class FileReader {
 public:
  FileReader(TomlField file, RuleSet& rule_set) : file_(std::move(file)), rule_set_(rule_set), info_(rule_set.info) {}

  Recipe read() {
    if (file_.find("system"))
      file_["system"].refuse(
          "these are house rules, and not a generator. Open them under Terrain ▸ House rules, or with --rules.");
    check_keys(file_, "a generator", top_keys());
    if (!file_.find("name")) file_.refuse(R"(a generator starts with its name, as in name = "Frontier".)");
    read_all_but_steps();
    read_square_size();
    read_players();
    rule_set_.rules.usual_where = read_where(file_, rule_set_.rules, largest_grid());
    if (!rule_set_.rules.usual_where.in.empty())
      file_["where"].refuse("'in' belongs to a step or a row, and not to the whole file.");

    OutcomeReader outcomes(file_, rule_set_, recipe_, largest_grid());
    const std::vector<TomlField> steps = at_most(kMostSteps, file_, "steps");
    if (steps.empty()) file_.refuse("a generator needs at least one step, under [[steps]].");
    for (const TomlField& entry : steps) recipe_.steps.push_back(read_step(entry, outcomes));
    read_crossing(outcomes);
    read_notes();
    check_extent(recipe_, rule_set_.rules, info_.table_sizes.front(), info_.grid, file_);
    return std::move(recipe_);
  }

 private:
  /// The built-in parts that the file calls for.
  std::vector<std::string> parts_in_use() {
    const std::string ground = file_.find("ground") ? read_ground(file_["ground"]) : "";
    recipe_.grounds.push_back({ground, {}, {}});
    recipe_.is_at_sea = is_sea(ground);
    recipe_.has_coast = file_.find("coast").has_value();
    std::vector<std::string> parts{recipe_.is_at_sea ? "generator-at-sea" : "generator-on-land", "generator"};
    if (recipe_.has_coast) parts.emplace_back("coast");
    if (recipe_.has_coast && !recipe_.is_at_sea) parts.emplace_back("seaside");
    parts.emplace_back("markers");
    return parts;
  }

  void read_all_but_steps() {
    RuleFile read = read_built_in_parts(parts_in_use());
    const std::vector<TomlField> options = at_most(kMostOptions, file_, "options");
    for (const TomlField& entry : options) check_keys(entry, "an option", {"id", "name", "values", "default"});
    check_own_kinds(file_, read.rules);
    read_rule_file(file_, read, RowMeanings::ByStep);
    complete_own_kinds(file_, read, recipe_);
    for (std::size_t index = 0; index < options.size(); ++index)
      add_setting(read.info.options[index].key, options[index]["id"], read.info.options[index].values);
    rule_set_.rules = std::move(read.rules);
    info_ = std::move(read.info);
    info_.id = id_from(info_.name);
  }

  void read_square_size() {
    const std::optional<TomlField> side = file_.find("square-size");
    if (!side) return;
    if (file_.find("grid")) side->refuse("give either 'grid' or 'square-size', and not both.");
    recipe_.square_side = read_length(*side, 3, limits::kTableSide);
    info_.grid = grid_on(info_.table_sizes.front(), recipe_, {});
  }

  [[nodiscard]] Grid largest_grid() const {
    return grid_on({limits::kTableSide, limits::kTableSide}, recipe_, info_.grid);
  }

  void read_players() {
    const std::vector<TomlField> names = file_.items("players");
    if (!file_.find("players")) return;
    if (names.size() != 2 || as_word(names.front().text()) == as_word(names.back().text()))
      file_["players"].refuse(R"(this must be two different names, as in ["Attacker", "Defender"].)");
    recipe_.players = {read_text(names.front()), read_text(names.back())};
  }

  /// Options and facts share their names with each other, and with the program's own.
  void add_setting(const std::string& id, const TomlField& place, std::vector<std::string> words) {
    static const std::vector<std::string> reserved = TomlField::built_in("generators.toml").texts("reserved");
    if (is_among(id, reserved) || id.starts_with("step-") || !settings_.emplace(id, std::move(words)).second)
      place.refuse(in_quotes(id) + " is taken already, by the program or by this file. Choose another name.");
  }

  [[nodiscard]] Condition read_condition(const TomlField& entry) const {
    Condition condition;
    const std::optional<TomlField> when = entry.find("when");
    if (!when) return condition;
    if (!when->is_table()) when->refuse(R"(this must be in braces, as in when = { density = "dense" }.)");
    for (const auto& [key, field] : when->members()) {
      const auto setting = settings_.find(as_word(key));
      if (setting == settings_.end())
        field.refuse(fmt::format("{} is neither an option nor a table that an earlier step rolls on.{}", in_quotes(key),
                                 did_you_mean(key, names_in(settings_))));
      for (const TomlField& value : at_most(kMostValues, *when, key))
        condition[setting->first].push_back(read_word(value, "a value of " + setting->first, setting->second));
    }
    return condition;
  }

  std::string read_fact(const TomlField& field, OutcomeReader& outcomes) {
    const std::string name = as_word(field.text());
    std::vector<std::string> words;
    outcomes.read_word_lookup(field, {"note", "ground"}, [&](const TomlField& row) {
      std::string word = checked_id(row["result"].text(), row["result"]);
      if (word.starts_with("roll-"))
        row["result"].refuse("a table that gives a word is rolled on once. Share these rolls among the other rows.");
      if (!is_among(word, words)) words.push_back(word);
      if (row.find("note")) recipe_.notes.push_back({read_text(row["note"], kLongestSentence), {{name, {word}}}, {}});
      if (row.find("ground")) recipe_.grounds.push_back({read_ground(row["ground"]), {{name, {word}}}, {}});
      if (is_sea(recipe_.grounds.back().text) != recipe_.is_at_sea)
        row["ground"].refuse("a roll cannot change land to sea, or sea to land.");
      return word;
    });
    add_setting(name, field, words);
    info_.facts.push_back({name, Fact::Type::Word});
    return name;
  }

  static void read_goal(const TomlField& entry, StepRecipe& step) {
    const TomlField until = entry["until"];
    if (entry.find("count") || entry.find("per")) until.refuse("give either 'count' or 'until', and not both.");
    step.until_no_lanes = !until.is_number() && as_word(until.text()) == "no-lanes";
    if (step.until_no_lanes && !step.each.empty())
      until.refuse("lanes cross the whole table, so this cannot go with 'each'.");
    const double percent = percent_in(until).value_or(0);
    if (!step.until_no_lanes && (percent <= 0 || percent > kMostCovered))
      until.refuse(fmt::format(
          R"(this must be "no lanes", or a share of the ground such as "25%". The limit is {:g}%.)", kMostCovered));
    step.until_covered = percent / 100;
  }

  [[nodiscard]] std::vector<std::string> read_each_part(const TomlField& entry) const {
    std::vector<std::string> each = read_parts(entry, "each", largest_grid());
    std::set<std::string> seen;
    for (const std::string& name : each) {
      if (name.ends_with("-half"))
        entry["each"].refuse(in_quotes(name) + " belongs in 'where', as it depends on whose turn it is.");
      for (const std::string& part : parts_called(name, largest_grid())) {
        if (!seen.insert(part).second) entry["each"].refuse(in_quotes(part) + " is given twice.");
      }
    }
    return each;
  }

  StepRecipe read_step(const TomlField& entry, OutcomeReader& outcomes) {
    StepRecipe step;
    step.topic = fmt::format("step-{}", recipe_.steps.size() + 1);
    step.stage =
        text_or(entry, "name", recipe_.steps.empty() ? "Terrain" : recipe_.steps.back().stage, kLongestStageName);
    step.when = read_condition(entry);
    if (entry.find("roll")) {
      if (entry.find("count") || entry.find("each") || entry.find("where") || entry.find("until"))
        entry["roll"].refuse(
            "'roll' decides one word, such as the weather. To roll for terrain, write 'place' instead.");
      check_keys(entry, "a step that rolls for a word", {"name", "roll", "when"});
      step.fact = read_fact(entry["roll"], outcomes);
      return step;
    }
    check_keys(entry, "a step", OutcomeReader::outcome_keys({"name", "place", "roll", "each", "until", "when"}));
    step.outcome = outcomes.read_outcome(entry, "place");
    step.each = read_each_part(entry);
    if (entry.find("until")) read_goal(entry, step);
    return step;
  }

  void read_crossing(OutcomeReader& outcomes) {
    const std::optional<TomlField> field = file_.find("crossing");
    if (!field) return;
    if (recipe_.is_at_sea) field->refuse("there is nothing to cross at sea.");
    const std::vector<std::string> kinds{"bridge", "ford"};
    if (!file_.find("tables") || !outcomes.lookups().contains(as_word(field->text()))) {
      recipe_.crossing = read_word(*field, "a crossing, or a table of them", kinds);
      return;
    }
    recipe_.crossing = own_id(outcomes.read_word_lookup(
        *field, {}, [&kinds](const TomlField& row) { return read_word(row["result"], "a crossing", kinds); }));
    if (rule_set_.rules.find_table(recipe_.crossing) == nullptr)
      field->refuse("crossings are rolled for on a table, and not drawn from a deck.");
  }

  void read_notes() {
    std::vector<Conditional> notes;
    for (const TomlField& note : at_most(kMostNotes, file_, "notes")) {
      if (note.is_table()) check_keys(note, "a note", {"text", "when"});
      notes.push_back({read_text(note.is_table() ? note["text"] : note, kLongestSentence),
                       note.is_table() ? read_condition(note) : Condition(),
                       {}});
    }
    recipe_.notes.insert(recipe_.notes.begin(), notes.begin(), notes.end());
  }

  TomlField file_;
  RuleSet& rule_set_;
  RuleSetInfo& info_;
  Recipe recipe_;
  /// The words that each option, and each fact so far, can be.
  Condition settings_;
};

}  // namespace

Recipe read_recipe(std::string_view text, std::string_view source, RuleSet& rule_set) {
  if (text.size() > kMostBytes)
    throw FileError(
        fmt::format("{}: this is too long for a generator. The limit is {} KB.", source, kMostBytes / 1024));
  return FileReader(TomlField::parse(text, source), rule_set).read();
}

}  // namespace terrain::generator

#include "app/cli/arguments.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <QFileInfo>
#include <algorithm>
#include <charconv>
#include <limits>
#include <map>

#include "app/export/file_io.h"
#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

constexpr int kMostPpi = 10'000;

/// Decimal alone: CLI11 would read a seed of 010 as eight.
std::int64_t whole_number(const std::string& option, const std::string& text, std::int64_t lowest,
                          std::int64_t highest) {
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc{} || result.ptr != end || value < lowest || value > highest) {
    throw ChoiceError(fmt::format("{}: {} is not a whole number from {} to the limit of {}.", option, in_quotes(text),
                                  lowest, highest));
  }
  return value;
}

/// `refusal` is a sentence for any other word.
template <typename Value>
Value meaning_of(const std::string& word, const std::map<std::string, Value>& meanings, std::string_view refusal) {
  const Value* meaning = find_under(meanings, lower_case(word));
  return meaning != nullptr ? *meaning : throw ChoiceError(fmt::format(fmt::runtime(refusal), in_quotes(word)));
}

Point place_given(const std::string& option, const std::string& text) {
  const std::vector<std::string_view> parts = split(text, ',');
  const std::optional<Inches> across = parts.size() == 2 ? parse_length(parts[0]) : std::nullopt;
  const std::optional<Inches> down = parts.size() == 2 ? parse_length(parts[1]) : std::nullopt;
  if (across && down) return {*across, *down};
  throw ChoiceError(
      fmt::format("{}: {} is not a place. Give how far it is across and down from the table's top left "
                  "corner, such as 12,6.5 or 30cm,16cm.",
                  option, in_quotes(text)));
}

std::string as_utf8(const std::string& text) {
  std::optional<std::string> decoded = decoded_text(QByteArray::fromStdString(text));
  if (!decoded) throw ChoiceError("A title, a name or a note is not UTF-8 text. Set the terminal to UTF-8.");
  return *std::move(decoded);
}

/// CLI11 takes whatever follows an option for its value, even another option, and does so after `--title=` too.
std::vector<std::string> with_values_in_place(const CLI::App& command, const std::vector<std::string>& arguments) {
  const auto option_named = [&command](const std::string& word) {
    return word.starts_with('-') ? command.get_option_no_throw(word.substr(0, word.find('='))) : nullptr;
  };
  std::vector<std::string> words;
  auto word = arguments.begin();
  for (; word != arguments.end() && *word != "--"; ++word) {
    words.push_back(*word);
    const CLI::Option* option = option_named(*word);
    if (option == nullptr || option->get_items_expected_min() == 0) continue;
    const std::size_t sign = word->find('=');
    if (sign == word->size() - 1) {
      words.back().pop_back();
      words.emplace_back();
    } else if (sign == std::string::npos && std::next(word) != arguments.end()) {
      if (option_named(*std::next(word)) != nullptr)
        throw ChoiceError(*word + " needs a value, and " + in_quotes(*std::next(word)) + " is another option.");
      words.push_back(*++word);
    }
  }
  words.insert(words.end(), word, arguments.end());
  return words;
}

class Parser {
 public:
  Parser() {
    request_.exporting.paper = local_paper();
    app_.set_version_flag("--version", "Terrain Planner " TERRAIN_VERSION);
    add_path(app_, "FILE", "", "A saved plan or event, an exported picture or a typed grid to open in the window",
             request_.file);
    app_.require_subcommand(0, 1);
    app_.footer("With no subcommand the window opens. 'terrain-planner generate --help' lists a subcommand's options.");

    add_command(Command::Systems, "systems", "List the rule sets and their options", {&Parser::add_json});
    add_command(Command::Generate, "generate", "Deal and roll whole boards",
                {&Parser::add_run, &Parser::add_dress, &Parser::add_dealing});
    add_command(Command::Event, "event", "Make different, even tables from one cupboard",
                {&Parser::add_tables, &Parser::add_event_words, &Parser::add_dealing});
    add_command(Command::Odds, "odds", "How often boards are even as dealt, exactly",
                {&Parser::add_rules, &Parser::add_aim, &Parser::add_json});
    add_command(Command::Score, "score", "Score a board, or each table of an event",
                {&Parser::add_input, &Parser::add_json});
    add_command(
        Command::Balance, "balance", "Suggest fixes for a board; with -o, apply them",
        {&Parser::add_input, &Parser::add_aim, &Parser::add_collection, &Parser::add_json, &Parser::add_output});
    add_command(Command::Sight, "sight",
                "How much of a board is covered, open and sheltered, or whether one line is clear",
                {&Parser::add_input, &Parser::add_sight, &Parser::add_json});
    add_command(Command::Check, "check", "Look for bare ground, open lanes, uncrossed rivers and the like",
                {&Parser::add_input, &Parser::add_json});
    add_command(Command::Export, "export", "Write boards as maps, plans or spreadsheets, or as one pack",
                {&Parser::add_input, &Parser::add_more_inputs, &Parser::add_event_words, &Parser::add_dress,
                 &Parser::add_output})
        .get_option("-o")
        ->required();
    CLI::App& cards = add_command(Command::Cards, "cards", "Write a rule set's own cards, to print and cut out",
                                  {&Parser::add_rules, &Parser::add_paper});
    add_value(cards, "-o,--output", "OUT", "Write this .pdf file", [this](const std::string& path) {
      if (take_output(path) != Format::Pdf) throw ChoiceError("-o: " + in_quotes(path) + " must end in .pdf.");
    }).required();
  }

  Request parse(std::vector<std::string> arguments) {
    const std::string first = arguments.empty() ? "" : arguments.front();
    const bool is_command =
        !app_.get_subcommands([&first](CLI::App* each) { return each->get_name() == first; }).empty();
    const bool is_word = !first.empty() && first.find_first_of("-./\\") == std::string::npos;
    if (is_word && !is_command && !QFileInfo::exists(QString::fromStdString(first))) {
      throw ChoiceError(in_quotes(first) +
                        " is neither a file nor a subcommand. Choose systems, generate, event, odds, score, balance, "
                        "sight, check, export or cards.");
    }
    if (is_command) arguments = with_values_in_place(*app_.get_subcommand(first), arguments);
    std::ranges::reverse(arguments);
    try {
      app_.parse(arguments);
    } catch (const CLI::CallForVersion& version) {
      return saying(std::string(version.what()) + "\n");
    } catch (const CLI::Success&) {
      return saying(app_.help());
    } catch (const CLI::ParseError& error) {
      throw ChoiceError(std::string(error.what()) + ". See 'terrain-planner " + (is_command ? first + " " : "") +
                        "--help'.");
    }
    if (!is_command && request_.command != Command::Window)
      throw ChoiceError("The subcommand must come first, before the file.");
    check_together();
    if (is_bare_) request_.exporting.margins = Margins::None;
    if (has_caption_) request_.exporting.margins = is_bare_ ? Margins::BareCaption : Margins::Caption;
    for (const CLI::Option* option : (is_command ? *app_.get_subcommand(first) : app_).parse_order())
      request_.given_options.insert(option->get_name());
    return request_;
  }

 private:
  /// Refuses an option that lacks another which it needs.
  void check_together() const {
    if (request_.from.has_value() != request_.to.has_value()) throw ChoiceError("A line needs both --from and --to.");
    const std::optional<Format> format = request_.format;
    if (request_.exporting.true_scale && format != Format::Pdf)
      throw ChoiceError("--true-scale needs -o with a .pdf file.");
    if (format == Format::Event && request_.command != Command::Event && request_.command != Command::Export)
      throw ChoiceError("-o: only event and export write a .terrain-event file.");
    if (request_.for_simulator && format != Format::Png)
      throw ChoiceError("--tabletop-simulator needs -o with a .png file.");
  }

  static Request saying(std::string text) {
    Request request;
    request.command = Command::Say;
    request.text = std::move(text);
    return request;
  }

  std::optional<Format> take_output(const std::string& path) {
    request_.output = QString::fromStdString(path);
    return request_.format = format_of(request_.output);
  }

  /// Each of `groups` adds some of its options.
  CLI::App& add_command(Command id, const std::string& name, const std::string& description,
                        std::initializer_list<void (Parser::*)(CLI::App&)> groups) {
    CLI::App& command =
        *app_.add_subcommand(name, description)->footer("")->callback([this, id] { request_.command = id; });
    for (const auto group : groups) (this->*group)(command);
    return command;
  }

  static CLI::Option& add_value(CLI::App& command, const std::string& name, const std::string& value_name,
                                const std::string& description, const std::function<void(const std::string&)>& take) {
    CLI::callback_t callback = [take](const CLI::results_t& values) {
      std::ranges::for_each(values, take);
      return true;
    };
    return *command.add_option(name, std::move(callback), description)->type_name(value_name);
  }

  static CLI::Option& add_path(CLI::App& command, const std::string& name, const std::string& value_name,
                               const std::string& description, QString& path) {
    return add_value(command, name, value_name, description,
                     [&path](const std::string& text) { path = QString::fromStdString(text); });
  }

  template <typename Number, typename Target>
  static CLI::Option& add_number(CLI::App& command, const std::string& name, const std::string& description,
                                 Number lowest, Number highest, Target& target) {
    return add_value(command, name, "N", description, [=, &target](const std::string& text) {
      target = static_cast<Number>(whole_number(name, text, lowest, highest));
    });
  }

  void add_rules(CLI::App& command) {
    add_value(command, "--system", "ID", "The rule set, or a generator's .toml file", [this](const std::string& id) {
      const QString path = QString::fromStdString(id);
      request_.settings.rule_set = is_generator_file(path) ? open_generator(path) : rule_set_named(id);
      request_.names_rule_set = true;
      if (is_generator_file(path)) request_.generator_file = path;
    });
    add_value(
        command, "--set", "KEY=VALUE", "An option of the rule set, such as road=crossroads",
        [this](const std::string& setting) {
          const std::size_t sign = setting.find('=');
          if (sign == std::string::npos)
            throw ChoiceError("--set: " + in_quotes(setting) + " needs a key and a value, such as road=crossroads.");
          request_.settings.options[setting.substr(0, sign)] = setting.substr(sign + 1);
        })
        .take_all();
    add_path(command, "--rules", "FILE", "House rules, as TOML", request_.rules_file);
  }

  void add_collection(CLI::App& command) {
    add_path(command, "--collection", "FILE", "Use only the terrain that this spreadsheet lists",
             request_.collection_file);
  }

  void add_dealing(CLI::App& command) {
    add_rules(command);
    add_number(command, "--seed", "The same seed gives the same board; a fresh one by default", Seed{0},
               std::numeric_limits<Seed>::max(), request_.seed);
    add_table(command);
    add_collection(command);
    add_value(command, "--where", "TEST",
              "Skip seeds until even, fair, has=KIND, structures>=N, structures<=N, road=SHAPE, river=SHAPE or "
              "scenario=NAME holds",
              [this](const std::string& test) { request_.tests.push_back(test); })
        .take_all();
    command.add_flag_callback(
        "--symmetric", [this] { request_.settings.options[std::string(kSymmetric)] = "yes"; },
        "Give every piece and route a twin under a half turn of the table");
    command.add_flag("--balance", request_.balance,
                     "Accept suggestions until the scores are even and the table favours no side");
    add_aim(command);
    add_json(command);
    add_output(command);
  }

  void add_run(CLI::App& command) {
    add_number(command, "--count", "Make this many boards, from seeds that follow on", 1, limits::kBoardsInRun,
               request_.count);
    add_number(command, "--jobs", "Threads to use; one on each core by default", 1, 256, request_.jobs);
  }

  void add_tables(CLI::App& command) {
    add_number(command, "--tables", "How many tables", 1, limits::kEventTables, request_.tables).required();
    command.add_flag("--alike", request_.alike, "Give every table the same mix of kinds, in another layout");
  }

  void add_event_words(CLI::App& command) {
    const auto checked = [](const std::string& option, const std::string& text) {
      if (character_count(as_utf8(text)) > limits::kNameLength)
        throw ChoiceError(option + ": the limit is " + std::to_string(limits::kNameLength) + " characters.");
      return std::string(trimmed(as_utf8(text)));
    };
    add_value(command, "--name", "TEXT", "The event's name, for the pack and each sheet",
              [this, checked](const std::string& text) { request_.name = checked("--name", text); });
    add_value(command, "--date", "TEXT", "The event's date, for the pack",
              [this, checked](const std::string& text) { request_.date = checked("--date", text); });
  }

  void add_table(CLI::App& command) {
    add_value(command, "--table", "48x36",
              "The whole table's width and depth, in inches or with a unit: 180x120cm, 6x4ft",
              [this](const std::string& text) {
                request_.settings.table = parse_table(text);
                if (const std::optional<Inches> unit = unit_at_end_of(sides_in(text).back()))
                  request_.table_unit = shown_unit_for(*unit);
              });
    add_value(command, "--units", "UNITS", "Give lengths in 'in' or 'cm'; by default in the unit of the table's size",
              [this](const std::string& name) {
                request_.unit = meaning_of<Unit>(name, {{"in", {}}, {"inches", {}}, {"cm", centimetres()}},
                                                 "--units: {} is not a unit. Choose in or cm.");
              });
  }

  void add_input(CLI::App& command) {
    add_path(command, "FILE", "", "A saved plan or event, an exported picture or a typed grid; - is standard input",
             request_.file)
        .required();
    add_table(command);
  }

  void add_more_inputs(CLI::App& command) {
    add_value(command, "MORE", "", "Further boards. A PDF gets one pack, and other formats numbered files",
              [this](const std::string& path) { request_.more_files << QString::fromStdString(path); })
        .expected(1, -1)
        ->allow_extra_args();
  }

  void add_sight(CLI::App& command) {
    add_value(command, "--from", "X,Y", "One end of a line, from the table's top left corner, in inches or with a unit",
              [this](const std::string& text) { request_.from = place_given("--from", text); });
    add_value(command, "--to", "X,Y", "Its other end",
              [this](const std::string& text) { request_.to = place_given("--to", text); });
    add_value(command, "--eye", "HEIGHT", "How high a model's eyes are above what it stands on; 1.25 inches by default",
              [this](const std::string& text) {
                const std::optional<Inches> height = parse_length(text);
                if (!height || *height > kLargestPiece)
                  throw ChoiceError(
                      fmt::format("--eye: {} is not a height from 0 to the limit of {:g}″, such as 1.25 or 32mm.",
                                  in_quotes(text), kLargestPiece));
                request_.eye_height = *height;
              });
  }

  void add_dress(CLI::App& command) {
    command.add_flag("--dress", request_.dress, "Dress the table with scatter that scores nothing");
  }

  void add_json(CLI::App& command) { command.add_flag("--json", request_.json, "Print JSON, for scripts"); }

  void add_aim(CLI::App& command) {
    add_number(command, "--max-gap", "The largest gap that needs no fix, 0 to 10; 2 by default", 0,
               limits::kLargestMaxGap, request_.max_gap);
  }

  void add_paper(CLI::App& command) {
    add_value(command, "--paper", "SIZE", "a4, letter or a3; by default what the locale uses",
              [this](const std::string& name) {
                request_.exporting.paper = meaning_of<QPageSize::PageSizeId>(
                    name, {{"a4", QPageSize::A4}, {"letter", QPageSize::Letter}, {"a3", QPageSize::A3}},
                    "--paper: {} is not a paper size. Choose a4, letter or a3.");
              });
  }

  void add_output(CLI::App& command) {
    add_value(
        command, "-o,--output", "OUT",
        "Write a .terrain, .png, .svg, .pdf or .csv file, or for an event a .terrain-event",
        [this](const std::string& path) {
          if (!take_output(path)) {
            throw ChoiceError("-o: " + in_quotes(path) +
                              " must end in .terrain, .png, .svg, .pdf or .csv, or for an event in .terrain-event.");
          }
        });
    add_number(command, "--ppi", "Pixels for each inch of table; 40 by default", 1, kMostPpi, request_.exporting.ppi);
    add_paper(command);
    add_value(command, "--style", "STYLE", "colour, pale to save ink, or line for a mono printer",
              [this](const std::string& name) {
                request_.exporting.style = meaning_of<Style>(
                    name,
                    {{"colour", Style::Colour}, {"color", Style::Colour}, {"pale", Style::Pale}, {"line", Style::Line}},
                    "--style: {} is not a style. Choose colour, pale or line.");
              });
    add_value(command, "--title", "TEXT", "A title for the sheet",
              [this](const std::string& text) { request_.title = as_utf8(text); });
    add_value(command, "--notes", "TEXT", "Notes for the sheet",
              [this](const std::string& text) { request_.notes = as_utf8(text); });
    command.add_flag("--exposure", request_.exporting.with_exposure,
                     "Lay a heat map of how exposed each spot is over the map");
    command.add_flag("--lanes", request_.exporting.with_lanes, "Draw the longest clear lanes between opposite edges");
    command.add_flag("--bare", is_bare_, "The table alone, edge to edge, with no lettering");
    command.add_flag("--caption", has_caption_,
                     "A picture to post: the map with a slim caption; with --bare, no labels");
    command.add_flag("--true-scale", request_.exporting.true_scale, "A PDF of the table at 1:1, over many pages");
    command.add_flag("--tabletop-simulator", request_.for_simulator,
                     "A bare PNG for Tabletop Simulator's custom board");
  }

  CLI::App app_{"Terrain Planner deals, rolls and balances the terrain for a tabletop wargame.", "terrain-planner"};
  Request request_;
  bool is_bare_ = false;
  bool has_caption_ = false;
};

}  // namespace

Request parse_arguments(std::vector<std::string> arguments) { return Parser().parse(std::move(arguments)); }

}  // namespace terrain

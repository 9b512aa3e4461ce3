#pragma once

#include <functional>

#include "core/rules/rule_set_info.h"
#include "core/rules/toml_field.h"

/// The one shape of rule file, which the built-in rule sets, their parts and generators share. Each function throws
/// FileError, which names the line and the cause.
namespace terrain {

/// All that a rule file says, but for a generator's steps.
struct RuleFile {
  RuleSetInfo info;
  RuleTables rules;
};

/// What these files of resources/parts say together.
RuleFile read_built_in_parts(const std::vector<std::string>& names);

/// A plain row gives one word. What the rows of a generator mean is for the steps that name their table to say, so
/// those read it.
enum class RowMeanings : std::uint8_t { Plain, ByStep };

/// Reads a file on top of its parts. Its kinds, options and facts go before theirs, and its other keys overrule theirs.
void read_rule_file(const TomlField& file, RuleFile& parts, RowMeanings meanings = RowMeanings::Plain);

/// Gives the result and the label of a row of a table or a deck.
using RowReader = std::function<TableRow(const TomlField&)>;

/// The rows must cover each roll once. They are kept as the dice show them, before anything is added.
RollTable read_roll_table(std::string_view name, const TomlField& table, const DiceSum& sum, const RowReader& read_row);
/// The deck whose rows are under this key.
Deck read_deck(const TomlField& parent, std::string_view key, const RowReader& read_row);
/// The entry's `cards`, as codes or in words.
std::vector<Card> read_cards(const TomlField& entry);

}  // namespace terrain

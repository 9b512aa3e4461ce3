#pragma once

#include <QString>

/// Phrases that several parts of the window share.
namespace terrain {

/// Text for a button or a menu, where "&" would mark a key.
QString without_mnemonic(QString text);

}  // namespace terrain

#pragma once

#include "core/types.h"
#include "core/utf8.h"

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace hansift {

/// Gives tokens of valid UTF-8 a value each. Most are one Han character, which needs no hashing.
template <class Value>
class TokenMap {
public:
    std::optional<Value>& operator[](std::string_view token) {
        if (!isOneWideCharacter(token))
            return m_others[std::string(token)];
        if (m_characters.empty())
            m_characters.resize(0x10000);
        const auto byte = [token](std::size_t index) { return u32{static_cast<u8>(token[index])} << 8 * index; };
        return m_characters[utf8::decode(byte(0) | byte(1) | byte(2))];
    }

    void erase(std::string_view token) {
        if (isOneWideCharacter(token))
            (*this)[token].reset();
        else
            m_others.erase(std::string(token));
    }

private:
    static bool isOneWideCharacter(std::string_view token) {
        return token.size() == 3 && utf8::firstLength(static_cast<u8>(token[0])) == 3;
    }

    std::vector<std::optional<Value>> m_characters;
    std::unordered_map<std::string, std::optional<Value>> m_others;
};

} // namespace hansift

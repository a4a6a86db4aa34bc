package dev.scree.usd.layer;

/** Reads the text form of a path. */
final class PathParser {
    private final String text;
    private int at;

    PathParser(String text) {
        this.text = text;
    }

    UsdPath parse(UsdPath anchor) {
        UsdPath path = take("/") ? UsdPath.ROOT : climb(anchor);
        boolean nameMayFollow = true;
        while (at < text.length()) {
            path = element(path, nameMayFollow);
            nameMayFollow = path.kind() == UsdPath.Kind.VARIANT;
            if (path.depth() > Limits.MAX_DEPTH) {
                throw new IllegalArgumentException(
                        "a path has more than the limit of " + Limits.MAX_DEPTH + " elements");
            }
        }
        return path;
    }

    private UsdPath climb(UsdPath anchor) {
        UsdPath path = anchor;
        if (text.equals(".") || text.startsWith("./")) {
            take(".");
            take("/");
        }
        while (take("..")) {
            require(path.depth() > 0 && (at == text.length() || take("/")));
            path = path.parent();
        }
        return path;
    }

    private UsdPath element(UsdPath path, boolean nameMayFollow) {
        boolean inProperty = path.kind() == UsdPath.Kind.PROPERTY || path.kind() == UsdPath.Kind.TARGET;
        if (take(".")) {
            require(path.depth() > 0);
            return path.property(upTo(UsdIdentifiers.propertyNameEnd(text, at)));
        }
        if (inProperty) {
            require(take("["));
            String target = upTo(closingBracket());
            at++;
            return path.target(target);
        }
        if (take("{")) {
            String set = upTo(text.indexOf('=', at)).strip();
            int close = text.indexOf('}', at);
            require(path.depth() > 0 && close > at);
            String variant = text.substring(at + 1, close).strip();
            at = close + 1;
            return path.variant(set, variant);
        }
        require(nameMayFollow || take("/"));
        return path.child(upTo(UsdIdentifiers.identifierEnd(text, at)));
    }

    private int closingBracket() {
        int open = 1;
        for (int i = at; i < text.length(); i++) {
            open += text.charAt(i) == '[' ? 1 : text.charAt(i) == ']' ? -1 : 0;
            if (open == 0) {
                return i;
            }
        }
        return -1;
    }

    private String upTo(int end) {
        require(end > at);
        String part = text.substring(at, end);
        at = end;
        return part;
    }

    private boolean take(String prefix) {
        boolean found = text.startsWith(prefix, at);
        at += found ? prefix.length() : 0;
        return found;
    }

    private void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException("<" + text + "> is not a valid path");
        }
    }
}

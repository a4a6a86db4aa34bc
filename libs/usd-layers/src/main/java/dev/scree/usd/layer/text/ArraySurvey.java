package dev.scree.usd.layer.text;

import dev.scree.usd.layer.ValueType;

/**
 * What one quick pass over a numeric array shows.
 *
 * @param regular whether it holds only numbers, with as many commas and parentheses as its type calls for
 * @param end the position after its closing bracket
 */
record ArraySurvey(boolean regular, int size, int end) {
    static ArraySurvey of(Scanner in, ValueType type) {
        int numbers = 0;
        int commas = 0;
        int parentheses = 0;
        boolean inNumber = false;
        int at = in.position() + 1;
        for (int c = in.byteAt(at); c != ']'; c = in.byteAt(++at)) {
            boolean numeral = Scanner.isDigit(c) || c == '.' || c == '-' || c == 'e' || c == 'E' || c == '+';
            if (numeral) {
                numbers += inNumber ? 0 : 1;
            } else if (c == ',') {
                commas++;
            } else if (c == '(' || c == ')') {
                parentheses++;
            } else if (c != ' ' && c != '\n' && c != '\r' && c != '\t') {
                return new ArraySurvey(false, 0, at);
            }
            inNumber = numeral;
        }
        int size = numbers / type.width();
        int tuples = type.width() == 1 ? 0 : size * (1 + type.matrixRows());
        return new ArraySurvey(
                numbers % type.width() == 0 && commas == numbers - 1 && parentheses == 2 * tuples, size, at + 1);
    }
}

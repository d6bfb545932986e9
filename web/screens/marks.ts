export { marksScreen } from "../teachers/marking";

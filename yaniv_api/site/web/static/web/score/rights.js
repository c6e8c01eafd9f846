// What the server lets this user do. Until it has said, their role stands in.

/** @param {Card} sheet */
export const mayEdit = ({ may, role }) => may?.edit ?? role !== "viewer";

/** @param {Card} sheet */
export const mayManage = ({ may, role }) => may?.manage ?? role === "owner";

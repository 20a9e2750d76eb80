import { Route, Routes, useParams } from "react-router";
import { NoSuchPage } from "../AdminPage";
import { SetList } from "./SetList";
import { SetPage } from "./SetPage";

export default function Questions() {
  return (
    <Routes>
      <Route index element={<SetList />} />
      <Route path=":id" element={<OneSet />} />
      <Route path="*" element={<NoSuchPage />} />
    </Routes>
  );
}

function OneSet() {
  const { id = "" } = useParams();
  return <SetPage key={id} id={id} />;
}

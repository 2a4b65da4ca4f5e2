@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(23) var<storage, read> point_: array<vec4u>;
@group(0) @binding(24) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(25) var<storage, read_write> curl_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = (bitcast<f32>(signature_[3u].x) * 2f);
			let v10 = (1f / (v9 * 2.3f));
			let v11 = signature_[11u].z;
			let v12 = v11 + v6;
			let v13 = point_[v12];
			let v14 = bitcast<f32>(v13.x);
			let v15 = bitcast<f32>(v13.y);
			let v16 = bitcast<f32>(v13.z);
			let v17 = signature_[12u].x;
			let v18 = v17 + v6;
			let v19 = motion_[v18];
			let v20 = bitcast<f32>(v19.x);
			let v21 = bitcast<f32>(v19.y);
			let v22 = bitcast<f32>(v19.z);
			let v23 = signature_[1u].x;
			let v24 = v23 * 4u + v6;
			let v25 = neighbor_count_[v24];
			let v26 = select((v25 & 1073741823u), 0u, (v25 == 4294967295u));
			let v27 = signature_[0u].z;
			let v28 = v27 + v6;
			let v29 = neighbors_[v28 * 4u];
			let v30 = neighbors_[v28 * 4u + 1u];
			let v31 = neighbors_[v28 * 4u + 2u];
			let v32 = neighbors_[v28 * 4u + 3u];
			let v33 = signature_[2u].x;
			let v34 = (v33 > 2097152u);
			var v35 = 0u;
			if v34 {
				let v36 = v27 + u32(i32(((v33 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
				let v37 = v36 * 4u + v6;
				let v38 = neighbors_[v37];
				v35 = v38;
			}
			var v39 = 0f;
			var v40 = 0f;
			var v41 = 0f;
			if (v26 != 0u) {
				let v42 = (((signature_[1u].z + 5u) / 6u) << 2u);
				let v43 = (((v26 + 4294967295u) / 6u) + 1u);
				let v44 = v27 * 4u + v6;
				var v45 = v32;
				var v46 = v31;
				var v47 = v30;
				var v48 = v29;
				var v49 = 0u;
				var v50 = 1u;
				var v51 = v35;
				var v52 = 0f;
				var v53 = 0f;
				var v54 = 0f;
				var v55 = f32();
				var v56 = f32();
				var v57 = f32();
				loop {
					let v58 = v45;
					let v59 = v46;
					let v60 = v47;
					let v61 = v48;
					let v62 = v49;
					let v63 = v50;
					let v64 = v51;
					let v65 = v52;
					let v66 = v53;
					let v67 = v54;
					let v68 = (v61 & 2097151u);
					let v69 = (rotate_in(v60, v61, 11u) & 2097151u);
					let v70 = (v60 >> 10u);
					let v71 = (v59 & 2097151u);
					let v72 = (rotate_in(v58, v59, 11u) & 2097151u);
					let v73 = (v58 >> 10u);
					var v74 = v68;
					var v75 = v69;
					var v76 = v70;
					var v77 = v71;
					var v78 = v72;
					var v79 = v73;
					if (v64 != 0u) {
						v74 = (((v64 << 21u) & 31457280u) | v68);
						v75 = (((v64 << 17u) & 31457280u) | v69);
						v76 = (((v64 << 13u) & 31457280u) | v70);
						v77 = (((v64 << 9u) & 31457280u) | v71);
						v78 = (((v64 << 5u) & 31457280u) | v72);
						v79 = (((v64 << 1u) & 31457280u) | v73);
					}
					let v80 = (v62 + 6u);
					var v81 = v58;
					var v82 = v59;
					var v83 = v60;
					var v84 = v61;
					var v85 = v64;
					if (v80 < v26) {
						let v86 = v28 + (v63 * v33);
						let v87 = neighbors_[v86 * 4u];
						let v88 = neighbors_[v86 * 4u + 1u];
						let v89 = neighbors_[v86 * 4u + 2u];
						let v90 = neighbors_[v86 * 4u + 3u];
						var v91 = 0u;
						if v34 {
							let v92 = v44 + ((v63 + v42) * v33);
							let v93 = neighbors_[v92];
							v91 = v93;
						}
						v81 = v90;
						v82 = v89;
						v83 = v88;
						v84 = v87;
						v85 = v91;
					}
					let v94 = v11 + v74;
					let v95 = point_[v94];
					let v96 = (bitcast<f32>(v95.x) - v14);
					let v97 = (bitcast<f32>(v95.y) - v15);
					let v98 = (bitcast<f32>(v95.z) - v16);
					let v99 = v17 + v74;
					let v100 = motion_[v99];
					let v101 = (bitcast<f32>(v100.x) - v20);
					let v102 = (bitcast<f32>(v100.y) - v21);
					let v103 = (bitcast<f32>(v100.z) - v22);
					let v104 = min(max((1f - (v10 * sqrt((((v96 * v96) + (v97 * v97)) + (v98 * v98))))), 0f), 1f);
					let v105 = (0.5f - v104);
					let v106 = ((v105 * ((v105 * ((v105 * ((v105 * ((v105 * ((v105 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v107 = ((v104 * v104) * v106);
					let v108 = v11 + v75;
					let v109 = point_[v108];
					let v110 = (bitcast<f32>(v109.x) - v14);
					let v111 = (bitcast<f32>(v109.y) - v15);
					let v112 = (bitcast<f32>(v109.z) - v16);
					let v113 = v17 + v75;
					let v114 = motion_[v113];
					let v115 = (bitcast<f32>(v114.x) - v20);
					let v116 = (bitcast<f32>(v114.y) - v21);
					let v117 = (bitcast<f32>(v114.z) - v22);
					let v118 = min(max((1f - (v10 * sqrt((((v110 * v110) + (v111 * v111)) + (v112 * v112))))), 0f), 1f);
					let v119 = (0.5f - v118);
					let v120 = ((v119 * ((v119 * ((v119 * ((v119 * ((v119 * ((v119 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v121 = ((v118 * v118) * v120);
					let v122 = v11 + v76;
					let v123 = point_[v122];
					let v124 = (bitcast<f32>(v123.x) - v14);
					let v125 = (bitcast<f32>(v123.y) - v15);
					let v126 = (bitcast<f32>(v123.z) - v16);
					let v127 = v17 + v76;
					let v128 = motion_[v127];
					let v129 = (bitcast<f32>(v128.x) - v20);
					let v130 = (bitcast<f32>(v128.y) - v21);
					let v131 = (bitcast<f32>(v128.z) - v22);
					let v132 = min(max((1f - (v10 * sqrt((((v124 * v124) + (v125 * v125)) + (v126 * v126))))), 0f), 1f);
					let v133 = (0.5f - v132);
					let v134 = ((v133 * ((v133 * ((v133 * ((v133 * ((v133 * ((v133 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v135 = ((v132 * v132) * v134);
					let v136 = v11 + v77;
					let v137 = point_[v136];
					let v138 = (bitcast<f32>(v137.x) - v14);
					let v139 = (bitcast<f32>(v137.y) - v15);
					let v140 = (bitcast<f32>(v137.z) - v16);
					let v141 = v17 + v77;
					let v142 = motion_[v141];
					let v143 = (bitcast<f32>(v142.x) - v20);
					let v144 = (bitcast<f32>(v142.y) - v21);
					let v145 = (bitcast<f32>(v142.z) - v22);
					let v146 = min(max((1f - (v10 * sqrt((((v138 * v138) + (v139 * v139)) + (v140 * v140))))), 0f), 1f);
					let v147 = (0.5f - v146);
					let v148 = ((v147 * ((v147 * ((v147 * ((v147 * ((v147 * ((v147 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v149 = ((v146 * v146) * v148);
					let v150 = ((((v65 + (((v97 * v103) - (v98 * v102)) * v107)) + (((v111 * v117) - (v112 * v116)) * v121)) + (((v125 * v131) - (v126 * v130)) * v135)) + (((v139 * v145) - (v140 * v144)) * v149));
					let v151 = ((((v66 + (((v98 * v101) - (v96 * v103)) * v107)) + (((v112 * v115) - (v110 * v117)) * v121)) + (((v126 * v129) - (v124 * v131)) * v135)) + (((v140 * v143) - (v138 * v145)) * v149));
					let v152 = ((((v67 + (((v96 * v102) - (v97 * v101)) * v107)) + (((v110 * v116) - (v111 * v115)) * v121)) + (((v124 * v130) - (v125 * v129)) * v135)) + (((v138 * v144) - (v139 * v143)) * v149));
					let v153 = v11 + v78;
					let v154 = point_[v153];
					let v155 = (bitcast<f32>(v154.x) - v14);
					let v156 = (bitcast<f32>(v154.y) - v15);
					let v157 = (bitcast<f32>(v154.z) - v16);
					let v158 = v17 + v78;
					let v159 = motion_[v158];
					let v160 = (bitcast<f32>(v159.x) - v20);
					let v161 = (bitcast<f32>(v159.y) - v21);
					let v162 = (bitcast<f32>(v159.z) - v22);
					let v163 = min(max((1f - (v10 * sqrt((((v155 * v155) + (v156 * v156)) + (v157 * v157))))), 0f), 1f);
					let v164 = (0.5f - v163);
					let v165 = ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v166 = ((v163 * v163) * v165);
					let v167 = v11 + v79;
					let v168 = point_[v167];
					let v169 = (bitcast<f32>(v168.x) - v14);
					let v170 = (bitcast<f32>(v168.y) - v15);
					let v171 = (bitcast<f32>(v168.z) - v16);
					let v172 = v17 + v79;
					let v173 = motion_[v172];
					let v174 = (bitcast<f32>(v173.x) - v20);
					let v175 = (bitcast<f32>(v173.y) - v21);
					let v176 = (bitcast<f32>(v173.z) - v22);
					let v177 = min(max((1f - (v10 * sqrt((((v169 * v169) + (v170 * v170)) + (v171 * v171))))), 0f), 1f);
					let v178 = (0.5f - v177);
					let v179 = ((v178 * ((v178 * ((v178 * ((v178 * ((v178 * ((v178 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v180 = ((v177 * v177) * v179);
					let v181 = ((v150 + (((v156 * v162) - (v157 * v161)) * v166)) + (((v170 * v176) - (v171 * v175)) * v180));
					let v182 = ((v151 + (((v157 * v160) - (v155 * v162)) * v166)) + (((v171 * v174) - (v169 * v176)) * v180));
					let v183 = ((v152 + (((v155 * v161) - (v156 * v160)) * v166)) + (((v169 * v175) - (v170 * v174)) * v180));
					if (v63 == v43) {
						v55 = v181;
						v56 = v182;
						v57 = v183;
						break;
					}
					else {
						v45 = v81;
						v46 = v82;
						v47 = v83;
						v48 = v84;
						v49 = v80;
						v50 = (v63 + 1u);
						v51 = v85;
						v52 = v181;
						v53 = v182;
						v54 = v183;
						continue;
					}
				}
				v39 = v55;
				v40 = v56;
				v41 = v57;
			}
			let v184 = (select(0.07856231f, 0.052219015f, (signature_[5u].x == 0u)) / (v9 * v9));
			let v185 = (v39 * v184);
			let v186 = (v40 * v184);
			let v187 = (v41 * v184);
			let v188 = signature_[12u].z;
			let v189 = v188 + v6;
			curl_[v189] = vec4u(bitcast<u32>(v185), bitcast<u32>(v186), bitcast<u32>(v187), bitcast<u32>(sqrt(((v187 * v187) + ((v185 * v185) + (v186 * v186))))));
		}
	}
}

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
			let v26 = select(v25, 0u, (v25 == 4294967295u));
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
				let v43 = v27 * 4u + v6;
				var v44 = v32;
				var v45 = v31;
				var v46 = v30;
				var v47 = v29;
				var v48 = 0u;
				var v49 = 1u;
				var v50 = v35;
				var v51 = 0f;
				var v52 = 0f;
				var v53 = 0f;
				var v54 = f32();
				var v55 = f32();
				var v56 = f32();
				loop {
					let v57 = v44;
					let v58 = v45;
					let v59 = v46;
					let v60 = v47;
					let v61 = v48;
					let v62 = v49;
					let v63 = v50;
					let v64 = v51;
					let v65 = v52;
					let v66 = v53;
					let v67 = (v60 & 2097151u);
					let v68 = (rotate_in(v59, v60, 11u) & 2097151u);
					let v69 = (v59 >> 10u);
					let v70 = (v58 & 2097151u);
					let v71 = (rotate_in(v57, v58, 11u) & 2097151u);
					let v72 = (v57 >> 10u);
					var v73 = v67;
					var v74 = v68;
					var v75 = v69;
					var v76 = v70;
					var v77 = v71;
					var v78 = v72;
					if (v63 != 0u) {
						v73 = (((v63 << 21u) & 31457280u) | v67);
						v74 = (((v63 << 17u) & 31457280u) | v68);
						v75 = (((v63 << 13u) & 31457280u) | v69);
						v76 = (((v63 << 9u) & 31457280u) | v70);
						v77 = (((v63 << 5u) & 31457280u) | v71);
						v78 = (((v63 << 1u) & 31457280u) | v72);
					}
					let v79 = (v61 + 6u);
					let v80 = (v79 < v26);
					let v81 = (!v80);
					var v82 = v57;
					var v83 = v58;
					var v84 = v59;
					var v85 = v60;
					var v86 = v63;
					if v80 {
						let v87 = v28 + (v62 * v33);
						let v88 = neighbors_[v87 * 4u];
						let v89 = neighbors_[v87 * 4u + 1u];
						let v90 = neighbors_[v87 * 4u + 2u];
						let v91 = neighbors_[v87 * 4u + 3u];
						var v92 = 0u;
						if v34 {
							let v93 = v43 + ((v62 + v42) * v33);
							let v94 = neighbors_[v93];
							v92 = v94;
						}
						v82 = v91;
						v83 = v90;
						v84 = v89;
						v85 = v88;
						v86 = v92;
					}
					let v95 = v11 + v73;
					let v96 = point_[v95];
					let v97 = (bitcast<f32>(v96.x) - v14);
					let v98 = (bitcast<f32>(v96.y) - v15);
					let v99 = (bitcast<f32>(v96.z) - v16);
					let v100 = v17 + v73;
					let v101 = motion_[v100];
					let v102 = (bitcast<f32>(v101.x) - v20);
					let v103 = (bitcast<f32>(v101.y) - v21);
					let v104 = (bitcast<f32>(v101.z) - v22);
					let v105 = min(max((1f - (v10 * sqrt((((v97 * v97) + (v98 * v98)) + (v99 * v99))))), 0f), 1f);
					let v106 = (0.5f - v105);
					let v107 = ((v106 * ((v106 * ((v106 * ((v106 * ((v106 * ((v106 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v108 = ((v105 * v105) * v107);
					let v109 = v11 + v74;
					let v110 = point_[v109];
					let v111 = (bitcast<f32>(v110.x) - v14);
					let v112 = (bitcast<f32>(v110.y) - v15);
					let v113 = (bitcast<f32>(v110.z) - v16);
					let v114 = v17 + v74;
					let v115 = motion_[v114];
					let v116 = (bitcast<f32>(v115.x) - v20);
					let v117 = (bitcast<f32>(v115.y) - v21);
					let v118 = (bitcast<f32>(v115.z) - v22);
					let v119 = min(max((1f - (v10 * sqrt((((v111 * v111) + (v112 * v112)) + (v113 * v113))))), 0f), 1f);
					let v120 = (0.5f - v119);
					let v121 = ((v120 * ((v120 * ((v120 * ((v120 * ((v120 * ((v120 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v122 = ((v119 * v119) * v121);
					let v123 = v11 + v75;
					let v124 = point_[v123];
					let v125 = (bitcast<f32>(v124.x) - v14);
					let v126 = (bitcast<f32>(v124.y) - v15);
					let v127 = (bitcast<f32>(v124.z) - v16);
					let v128 = v17 + v75;
					let v129 = motion_[v128];
					let v130 = (bitcast<f32>(v129.x) - v20);
					let v131 = (bitcast<f32>(v129.y) - v21);
					let v132 = (bitcast<f32>(v129.z) - v22);
					let v133 = min(max((1f - (v10 * sqrt((((v125 * v125) + (v126 * v126)) + (v127 * v127))))), 0f), 1f);
					let v134 = (0.5f - v133);
					let v135 = ((v134 * ((v134 * ((v134 * ((v134 * ((v134 * ((v134 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v136 = ((v133 * v133) * v135);
					let v137 = v11 + v76;
					let v138 = point_[v137];
					let v139 = (bitcast<f32>(v138.x) - v14);
					let v140 = (bitcast<f32>(v138.y) - v15);
					let v141 = (bitcast<f32>(v138.z) - v16);
					let v142 = v17 + v76;
					let v143 = motion_[v142];
					let v144 = (bitcast<f32>(v143.x) - v20);
					let v145 = (bitcast<f32>(v143.y) - v21);
					let v146 = (bitcast<f32>(v143.z) - v22);
					let v147 = min(max((1f - (v10 * sqrt((((v139 * v139) + (v140 * v140)) + (v141 * v141))))), 0f), 1f);
					let v148 = (0.5f - v147);
					let v149 = ((v148 * ((v148 * ((v148 * ((v148 * ((v148 * ((v148 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v150 = ((v147 * v147) * v149);
					let v151 = ((((v64 + (((v98 * v104) - (v99 * v103)) * v108)) + (((v112 * v118) - (v113 * v117)) * v122)) + (((v126 * v132) - (v127 * v131)) * v136)) + (((v140 * v146) - (v141 * v145)) * v150));
					let v152 = ((((v65 + (((v99 * v102) - (v97 * v104)) * v108)) + (((v113 * v116) - (v111 * v118)) * v122)) + (((v127 * v130) - (v125 * v132)) * v136)) + (((v141 * v144) - (v139 * v146)) * v150));
					let v153 = ((((v66 + (((v97 * v103) - (v98 * v102)) * v108)) + (((v111 * v117) - (v112 * v116)) * v122)) + (((v125 * v131) - (v126 * v130)) * v136)) + (((v139 * v145) - (v140 * v144)) * v150));
					let v154 = v11 + v77;
					let v155 = point_[v154];
					let v156 = (bitcast<f32>(v155.x) - v14);
					let v157 = (bitcast<f32>(v155.y) - v15);
					let v158 = (bitcast<f32>(v155.z) - v16);
					let v159 = v17 + v77;
					let v160 = motion_[v159];
					let v161 = (bitcast<f32>(v160.x) - v20);
					let v162 = (bitcast<f32>(v160.y) - v21);
					let v163 = (bitcast<f32>(v160.z) - v22);
					let v164 = min(max((1f - (v10 * sqrt((((v156 * v156) + (v157 * v157)) + (v158 * v158))))), 0f), 1f);
					let v165 = (0.5f - v164);
					let v166 = ((v165 * ((v165 * ((v165 * ((v165 * ((v165 * ((v165 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v167 = ((v164 * v164) * v166);
					let v168 = v11 + v78;
					let v169 = point_[v168];
					let v170 = (bitcast<f32>(v169.x) - v14);
					let v171 = (bitcast<f32>(v169.y) - v15);
					let v172 = (bitcast<f32>(v169.z) - v16);
					let v173 = v17 + v78;
					let v174 = motion_[v173];
					let v175 = (bitcast<f32>(v174.x) - v20);
					let v176 = (bitcast<f32>(v174.y) - v21);
					let v177 = (bitcast<f32>(v174.z) - v22);
					let v178 = min(max((1f - (v10 * sqrt((((v170 * v170) + (v171 * v171)) + (v172 * v172))))), 0f), 1f);
					let v179 = (0.5f - v178);
					let v180 = ((v179 * ((v179 * ((v179 * ((v179 * ((v179 * ((v179 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v181 = ((v178 * v178) * v180);
					let v182 = ((v151 + (((v157 * v163) - (v158 * v162)) * v167)) + (((v171 * v177) - (v172 * v176)) * v181));
					let v183 = ((v152 + (((v158 * v161) - (v156 * v163)) * v167)) + (((v172 * v175) - (v170 * v177)) * v181));
					let v184 = ((v153 + (((v156 * v162) - (v157 * v161)) * v167)) + (((v170 * v176) - (v171 * v175)) * v181));
					if v81 {
						v54 = v182;
						v55 = v183;
						v56 = v184;
						break;
					}
					else {
						v44 = v82;
						v45 = v83;
						v46 = v84;
						v47 = v85;
						v48 = v79;
						v49 = (v62 + 1u);
						v50 = v86;
						v51 = v182;
						v52 = v183;
						v53 = v184;
						continue;
					}
				}
				v39 = v54;
				v40 = v55;
				v41 = v56;
			}
			let v185 = (select(0.07856231f, 0.052219015f, (signature_[5u].x == 0u)) / (v9 * v9));
			let v186 = (v39 * v185);
			let v187 = (v40 * v185);
			let v188 = (v41 * v185);
			let v189 = signature_[12u].z;
			let v190 = v189 + v6;
			curl_[v190] = vec4u(bitcast<u32>(v186), bitcast<u32>(v187), bitcast<u32>(v188), bitcast<u32>(sqrt(((v188 * v188) + ((v186 * v186) + (v187 * v187))))));
		}
	}
}

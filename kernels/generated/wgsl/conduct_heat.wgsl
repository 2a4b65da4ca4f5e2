@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(4) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(6) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(7) var<storage, read> grain_contacts_: array<vec4u>;
@group(0) @binding(8) var<storage, read> state_: array<vec4u>;
@group(0) @binding(27) var<storage, read> thermals_: array<vec4u>;
@group(0) @binding(28) var<storage, read> point_: array<vec4u>;
@group(0) @binding(29) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(30) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(31) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(32) var<storage, read> heat_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> heat_next_: array<vec4u>;
@group(0) @binding(34) var<storage, read> collider_temperatures_: array<u32>;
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
		let v7 = signature_[4u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[14u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[13u].z;
			let v13 = ((v11.w >> 24u) & 15u);
			let v14 = v12 + v13 * 2u;
			let v15 = signature_[14u].x;
			let v16 = v15 + v6;
			let v17 = point_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = signature_[16u].x;
			let v22 = v21 + v6;
			let v23 = heat_[v22];
			let v24 = bitcast<f32>(v23.x);
			let v25 = bitcast<f32>(v23.y);
			let v26 = bitcast<f32>(v23.z);
			let v27 = bitcast<f32>(v23.w);
			let v28 = signature_[13u].x;
			let v29 = v28 + v13 * 6u;
			let v30 = (materials_[v29 + 4u].x == 0u);
			let v31 = (!v30);
			var v32 = 0f;
			var v33 = 3.1415927f;
			var v34 = 0f;
			if (signature_[0u].z != 0u) {
				let v35 = (1f / (bitcast<f32>(signature_[4u].z) * 4.6f));
				let v36 = signature_[2u].x;
				let v37 = v36 * 4u + v6;
				let v38 = neighbor_count_[v37];
				let v39 = select((v38 & 1073741823u), 0u, (v38 == 4294967295u));
				let v40 = signature_[2u].z;
				let v41 = v40 + v6;
				let v42 = neighbors_[v41 * 4u];
				let v43 = neighbors_[v41 * 4u + 1u];
				let v44 = neighbors_[v41 * 4u + 2u];
				let v45 = neighbors_[v41 * 4u + 3u];
				let v46 = signature_[1u].x;
				let v47 = (v46 > 2097152u);
				var v48 = 0u;
				if v47 {
					let v49 = v40 + u32(i32(((v46 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v50 = v49 * 4u + v6;
					let v51 = neighbors_[v50];
					v48 = v51;
				}
				var v52 = 0u;
				var v53 = 0f;
				var v54 = 0f;
				if (v39 != 0u) {
					let v55 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v56 = ((v39 + 4294967295u) / 6u);
					let v57 = (v56 + 1u);
					let v58 = v40 * 4u + v6;
					var v59 = v45;
					var v60 = v44;
					var v61 = v43;
					var v62 = v42;
					var v63 = 0u;
					var v64 = 1u;
					var v65 = v48;
					var v66 = 0f;
					var v67 = 0f;
					var v68 = f32();
					var v69 = f32();
					loop {
						let v70 = v59;
						let v71 = v60;
						let v72 = v61;
						let v73 = v62;
						let v74 = v63;
						let v75 = v64;
						let v76 = v65;
						let v77 = v66;
						let v78 = v67;
						let v79 = (v73 & 2097151u);
						let v80 = (rotate_in(v72, v73, 11u) & 2097151u);
						let v81 = (v72 >> 10u);
						let v82 = (v71 & 2097151u);
						let v83 = (rotate_in(v70, v71, 11u) & 2097151u);
						let v84 = (v70 >> 10u);
						var v85 = v79;
						var v86 = v80;
						var v87 = v81;
						var v88 = v82;
						var v89 = v83;
						var v90 = v84;
						if (v76 != 0u) {
							v85 = (((v76 << 21u) & 31457280u) | v79);
							v86 = (((v76 << 17u) & 31457280u) | v80);
							v87 = (((v76 << 13u) & 31457280u) | v81);
							v88 = (((v76 << 9u) & 31457280u) | v82);
							v89 = (((v76 << 5u) & 31457280u) | v83);
							v90 = (((v76 << 1u) & 31457280u) | v84);
						}
						let v91 = (v74 + 6u);
						var v92 = v70;
						var v93 = v71;
						var v94 = v72;
						var v95 = v73;
						var v96 = v76;
						if (v91 < v39) {
							let v97 = v41 + (v75 * v46);
							let v98 = neighbors_[v97 * 4u];
							let v99 = neighbors_[v97 * 4u + 1u];
							let v100 = neighbors_[v97 * 4u + 2u];
							let v101 = neighbors_[v97 * 4u + 3u];
							var v102 = 0u;
							if v47 {
								let v103 = v58 + ((v75 + v55) * v46);
								let v104 = neighbors_[v103];
								v102 = v104;
							}
							v92 = v101;
							v93 = v100;
							v94 = v99;
							v95 = v98;
							v96 = v102;
						}
						let v105 = v15 + v85;
						let v106 = point_[v105];
						let v107 = (bitcast<f32>(v106.x) - v18);
						let v108 = (bitcast<f32>(v106.y) - v19);
						let v109 = (bitcast<f32>(v106.z) - v20);
						let v110 = v21 + v85;
						let v111 = heat_[v110];
						let v112 = bitcast<f32>(v111.z);
						let v113 = min(max((1f - (v35 * sqrt((((v107 * v107) + (v108 * v108)) + (v109 * v109))))), 0f), 1f);
						let v114 = (0.5f - v113);
						let v115 = ((v114 * ((v114 * ((v114 * ((v114 * ((v114 * ((v114 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v116 = (bitcast<f32>(v111.w) * ((v113 * v113) * v115));
						let v117 = v15 + v86;
						let v118 = point_[v117];
						let v119 = (bitcast<f32>(v118.x) - v18);
						let v120 = (bitcast<f32>(v118.y) - v19);
						let v121 = (bitcast<f32>(v118.z) - v20);
						let v122 = v21 + v86;
						let v123 = heat_[v122];
						let v124 = bitcast<f32>(v123.z);
						let v125 = min(max((1f - (v35 * sqrt((((v119 * v119) + (v120 * v120)) + (v121 * v121))))), 0f), 1f);
						let v126 = (0.5f - v125);
						let v127 = ((v126 * ((v126 * ((v126 * ((v126 * ((v126 * ((v126 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v128 = (bitcast<f32>(v123.w) * ((v125 * v125) * v127));
						let v129 = ((v77 + ((bitcast<f32>(v111.x) - v24) * ((((v26 * v112) * 2f) / ((v26 + v112) + 1e-20f)) * v116))) + ((bitcast<f32>(v123.x) - v24) * ((((v26 * v124) * 2f) / ((v26 + v124) + 1e-20f)) * v128)));
						let v130 = v15 + v87;
						let v131 = point_[v130];
						let v132 = (bitcast<f32>(v131.x) - v18);
						let v133 = (bitcast<f32>(v131.y) - v19);
						let v134 = (bitcast<f32>(v131.z) - v20);
						let v135 = v21 + v87;
						let v136 = heat_[v135];
						let v137 = bitcast<f32>(v136.z);
						let v138 = min(max((1f - (v35 * sqrt((((v132 * v132) + (v133 * v133)) + (v134 * v134))))), 0f), 1f);
						let v139 = (0.5f - v138);
						let v140 = ((v139 * ((v139 * ((v139 * ((v139 * ((v139 * ((v139 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v141 = (bitcast<f32>(v136.w) * ((v138 * v138) * v140));
						let v142 = v15 + v88;
						let v143 = point_[v142];
						let v144 = (bitcast<f32>(v143.x) - v18);
						let v145 = (bitcast<f32>(v143.y) - v19);
						let v146 = (bitcast<f32>(v143.z) - v20);
						let v147 = v21 + v88;
						let v148 = heat_[v147];
						let v149 = bitcast<f32>(v148.z);
						let v150 = min(max((1f - (v35 * sqrt((((v144 * v144) + (v145 * v145)) + (v146 * v146))))), 0f), 1f);
						let v151 = (0.5f - v150);
						let v152 = ((v151 * ((v151 * ((v151 * ((v151 * ((v151 * ((v151 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v153 = (bitcast<f32>(v148.w) * ((v150 * v150) * v152));
						let v154 = ((v129 + ((bitcast<f32>(v136.x) - v24) * ((((v26 * v137) * 2f) / ((v26 + v137) + 1e-20f)) * v141))) + ((bitcast<f32>(v148.x) - v24) * ((((v26 * v149) * 2f) / ((v26 + v149) + 1e-20f)) * v153)));
						let v155 = v15 + v89;
						let v156 = point_[v155];
						let v157 = (bitcast<f32>(v156.x) - v18);
						let v158 = (bitcast<f32>(v156.y) - v19);
						let v159 = (bitcast<f32>(v156.z) - v20);
						let v160 = v21 + v89;
						let v161 = heat_[v160];
						let v162 = bitcast<f32>(v161.z);
						let v163 = min(max((1f - (v35 * sqrt((((v157 * v157) + (v158 * v158)) + (v159 * v159))))), 0f), 1f);
						let v164 = (0.5f - v163);
						let v165 = ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v166 = (bitcast<f32>(v161.w) * ((v163 * v163) * v165));
						let v167 = v15 + v90;
						let v168 = point_[v167];
						let v169 = (bitcast<f32>(v168.x) - v18);
						let v170 = (bitcast<f32>(v168.y) - v19);
						let v171 = (bitcast<f32>(v168.z) - v20);
						let v172 = v21 + v90;
						let v173 = heat_[v172];
						let v174 = bitcast<f32>(v173.z);
						let v175 = min(max((1f - (v35 * sqrt((((v169 * v169) + (v170 * v170)) + (v171 * v171))))), 0f), 1f);
						let v176 = (0.5f - v175);
						let v177 = ((v176 * ((v176 * ((v176 * ((v176 * ((v176 * ((v176 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v178 = (bitcast<f32>(v173.w) * ((v175 * v175) * v177));
						let v179 = ((v154 + ((bitcast<f32>(v161.x) - v24) * ((((v26 * v162) * 2f) / ((v26 + v162) + 1e-20f)) * v166))) + ((bitcast<f32>(v173.x) - v24) * ((((v26 * v174) * 2f) / ((v26 + v174) + 1e-20f)) * v178)));
						let v180 = ((((((v78 + v116) + v128) + v141) + v153) + v166) + v178);
						if (v75 == v57) {
							v68 = v179;
							v69 = v180;
							break;
						}
						else {
							v59 = v92;
							v60 = v93;
							v61 = v94;
							v62 = v95;
							v63 = v91;
							v64 = (v75 + 1u);
							v65 = v96;
							v66 = v179;
							v67 = v180;
							continue;
						}
					}
					v52 = ((v56 * 6u) + 6u);
					v53 = v68;
					v54 = v69;
				}
				let v181 = (signature_[6u].z == 0u);
				let v182 = (select(0.048565257f, 0.025296845f, v181) * (v54 + (v27 * (((1f - f32((v52 - v39))) + (-1f)) * 13.635495f))));
				let v183 = (1f - v182);
				v32 = select(0f, (min(max(v183, 0f), 0.55f) * 0.69f), v30);
				v33 = select((v183 * 3.1415927f), ((0.92f - v182) * 6.2f), v30);
				v34 = ((v27 * v53) * select(0.15712462f, 0.10443803f, v181));
			}
			var v184 = v34;
			var v185 = v33;
			if v31 {
				let v186 = signature_[3u].x;
				var v187 = v33;
				var v188 = v34;
				if (signature_[3u].y != 0u) {
					let v189 = v186 + v6;
					let v190 = grain_[v189];
					let v191 = ((v190.w >> 16u) & 255u);
					let v192 = (v191 != 255u);
					var v193 = v33;
					var v194 = v34;
					if ((v191 + 4294967295u) < 254u) {
						let v195 = signature_[3u].z;
						let v196 = signature_[1u].x;
						let v197 = bitcast<f32>(signature_[4u].z);
						let v198 = select(2f, 1f, (signature_[6u].z == 0u));
						let v199 = v195 + v6;
						var v200 = 0u;
						var v201 = v33;
						var v202 = v34;
						var v203 = f32();
						var v204 = f32();
						loop {
							let v205 = v200;
							let v206 = v201;
							let v207 = v202;
							let v208 = v199 + (v205 * v196);
							let v209 = grain_contacts_[v208];
							let v210 = (v209.x & 16777215u);
							let v211 = v15 + v210;
							let v212 = point_[v211];
							let v213 = (bitcast<f32>(v212.x) - v18);
							let v214 = (bitcast<f32>(v212.y) - v19);
							let v215 = (bitcast<f32>(v212.z) - v20);
							let v216 = ((sqrt((((v213 * v213) + (v214 * v214)) + (v215 * v215))) / v197) - (f32(((v209.x >> 24u) + 128u)) * 0.0078125f));
							var v217 = v207;
							var v218 = v206;
							if (v216 < 0.4f) {
								let v219 = min(max((1f - (v216 * 2.5f)), 0f), 1f);
								let v220 = v21 + v210;
								let v221 = heat_[v220];
								let v222 = bitcast<f32>(v221.z);
								v217 = (v207 + ((bitcast<f32>(v221.x) - v24) * ((v219 * 0.72f) * (((v26 * v222) * 2f) / ((v26 + v222) + 1e-20f)))));
								v218 = (v206 - (v198 * (v219 * 0.5235988f)));
							}
							let v223 = (v205 + 1u);
							if (!(v192 & (v191 > v223))) {
								v203 = v217;
								v204 = v218;
								break;
							}
							else {
								v200 = v223;
								v201 = v218;
								v202 = v217;
								continue;
							}
						}
						v193 = v204;
						v194 = v203;
					}
					v187 = v193;
					v188 = v194;
				}
				v184 = v188;
				v185 = v187;
			}
			let v224 = bitcast<f32>(signature_[4u].z);
			let v225 = (v224 * 2f);
			let v226 = thermals_[v14];
			let v227 = (bitcast<f32>(signature_[18u].x) / bitcast<f32>(v226.x));
			let v228 = (v224 * 3.2f);
			var v229 = 0u;
			if (signature_[12u].z != 0u) {
				let v230 = (bitcast<f32>(signature_[5u].y) + bitcast<f32>(signature_[5u].x));
				let v231 = bitcast<f32>(signature_[10u].z);
				let v232 = bitcast<f32>(signature_[10u].w);
				let v233 = bitcast<f32>(signature_[11u].x);
				let v234 = (((v231 * v231) + (v232 * v232)) + (v233 * v233));
				var v235 = f32();
				var v236 = f32();
				var v237 = f32();
				var v238 = f32();
				var v239 = f32();
				var v240 = f32();
				var v241 = f32();
				var v242 = f32();
				var v243 = f32();
				var v244 = true;
				if (!((abs(v230) * v234) < 1e-20f)) {
					let v245 = sqrt(v234);
					let v246 = (v245 * (-v230));
					let v247 = (1f / v245);
					let v248 = (v231 * v247);
					let v249 = (v232 * v247);
					let v250 = (v233 * v247);
					let v251 = (abs(v246) < 0.03f);
					var v252 = f32();
					var v253 = true;
					if (!v251) {
						v252 = sin(v246);
						v253 = false;
					}
					var v254 = v252;
					if v253 {
						v254 = (v246 * (1f - ((v246 * v246) / 6f)));
					}
					let v255 = select((1f - cos(v246)), (v246 * (v254 * 0.5f)), v251);
					let v256 = bitcast<f32>(signature_[6u].w);
					let v257 = bitcast<f32>(signature_[7u].x);
					let v258 = bitcast<f32>(signature_[7u].y);
					let v259 = ((v249 * v258) - (v250 * v257));
					let v260 = ((v250 * v256) - (v248 * v258));
					let v261 = ((v248 * v257) - (v249 * v256));
					let v262 = bitcast<f32>(signature_[7u].z);
					let v263 = bitcast<f32>(signature_[7u].w);
					let v264 = bitcast<f32>(signature_[8u].x);
					let v265 = ((v249 * v264) - (v250 * v263));
					let v266 = ((v250 * v262) - (v248 * v264));
					let v267 = ((v248 * v263) - (v249 * v262));
					let v268 = bitcast<f32>(signature_[8u].y);
					let v269 = bitcast<f32>(signature_[8u].z);
					let v270 = bitcast<f32>(signature_[8u].w);
					let v271 = ((v249 * v270) - (v250 * v269));
					let v272 = ((v250 * v268) - (v248 * v270));
					let v273 = ((v248 * v269) - (v249 * v268));
					v235 = ((v270 + (v254 * v273)) + (v255 * ((v248 * v272) - (v249 * v271))));
					v236 = ((v269 + (v254 * v272)) + (v255 * ((v250 * v271) - (v248 * v273))));
					v237 = ((v268 + (v254 * v271)) + (v255 * ((v249 * v273) - (v250 * v272))));
					v238 = ((v264 + (v254 * v267)) + (v255 * ((v248 * v266) - (v249 * v265))));
					v239 = ((v263 + (v254 * v266)) + (v255 * ((v250 * v265) - (v248 * v267))));
					v240 = ((v262 + (v254 * v265)) + (v255 * ((v249 * v267) - (v250 * v266))));
					v241 = ((v256 + (v254 * v259)) + (v255 * ((v249 * v261) - (v250 * v260))));
					v242 = ((v257 + (v254 * v260)) + (v255 * ((v250 * v259) - (v248 * v261))));
					v243 = ((v258 + (v254 * v261)) + (v255 * ((v248 * v260) - (v249 * v259))));
					v244 = false;
				}
				var v274 = v243;
				var v275 = v242;
				var v276 = v241;
				var v277 = v240;
				var v278 = v239;
				var v279 = v238;
				var v280 = v237;
				var v281 = v236;
				var v282 = v235;
				if v244 {
					v274 = bitcast<f32>(signature_[7u].y);
					v275 = bitcast<f32>(signature_[7u].x);
					v276 = bitcast<f32>(signature_[6u].w);
					v277 = bitcast<f32>(signature_[7u].z);
					v278 = bitcast<f32>(signature_[7u].w);
					v279 = bitcast<f32>(signature_[8u].x);
					v280 = bitcast<f32>(signature_[8u].y);
					v281 = bitcast<f32>(signature_[8u].z);
					v282 = bitcast<f32>(signature_[8u].w);
				}
				let v283 = (v18 - (bitcast<f32>(signature_[9u].x) - (v230 * bitcast<f32>(signature_[9u].w))));
				let v284 = (v19 - (bitcast<f32>(signature_[9u].y) - (v230 * bitcast<f32>(signature_[10u].x))));
				let v285 = (v20 - (bitcast<f32>(signature_[9u].z) - (v230 * bitcast<f32>(signature_[10u].y))));
				let v286 = (((v276 * v283) + (v275 * v284)) + (v274 * v285));
				let v287 = (((v277 * v283) + (v278 * v284)) + (v279 * v285));
				let v288 = (((v280 * v283) + (v281 * v284)) + (v282 * v285));
				let v289 = (bitcast<f32>(signature_[11u].y) - v228);
				let v290 = (bitcast<f32>(signature_[11u].z) - v228);
				let v291 = (bitcast<f32>(signature_[11u].w) - v228);
				var v292 = 0u;
				if (max(max((abs(v286) - v289), (abs(v287) - v290)), (abs(v288) - v291)) > 0f) {
					let v293 = ((((select(0u, 2u, (v287 > v290)) | u32((v287 < (-v290)))) << 2u) | (select(0u, 2u, (v286 > v289)) | u32((v286 < (-v289))))) | ((select(0u, 2u, (v288 > v291)) | u32((v288 < (-v291)))) << 4u));
					v292 = v293;
				}
				v229 = v292;
			}
			var v294 = v185;
			if (v229 != 0u) {
				let v295 = (bitcast<f32>(signature_[5u].y) + bitcast<f32>(signature_[5u].x));
				let v296 = bitcast<f32>(signature_[10u].z);
				let v297 = bitcast<f32>(signature_[10u].w);
				let v298 = bitcast<f32>(signature_[11u].x);
				let v299 = (((v296 * v296) + (v297 * v297)) + (v298 * v298));
				var v300 = f32();
				var v301 = f32();
				var v302 = f32();
				var v303 = f32();
				var v304 = f32();
				var v305 = f32();
				var v306 = f32();
				var v307 = f32();
				var v308 = f32();
				var v309 = true;
				if (!((abs(v295) * v299) < 1e-20f)) {
					let v310 = sqrt(v299);
					let v311 = (v310 * (-v295));
					let v312 = (1f / v310);
					let v313 = (v296 * v312);
					let v314 = (v297 * v312);
					let v315 = (v298 * v312);
					let v316 = (abs(v311) < 0.03f);
					var v317 = f32();
					var v318 = true;
					if (!v316) {
						v317 = sin(v311);
						v318 = false;
					}
					var v319 = v317;
					if v318 {
						v319 = (v311 * (1f - ((v311 * v311) / 6f)));
					}
					let v320 = select((1f - cos(v311)), (v311 * (v319 * 0.5f)), v316);
					let v321 = bitcast<f32>(signature_[6u].w);
					let v322 = bitcast<f32>(signature_[7u].x);
					let v323 = bitcast<f32>(signature_[7u].y);
					let v324 = ((v314 * v323) - (v315 * v322));
					let v325 = ((v315 * v321) - (v313 * v323));
					let v326 = ((v313 * v322) - (v314 * v321));
					let v327 = bitcast<f32>(signature_[7u].z);
					let v328 = bitcast<f32>(signature_[7u].w);
					let v329 = bitcast<f32>(signature_[8u].x);
					let v330 = ((v314 * v329) - (v315 * v328));
					let v331 = ((v315 * v327) - (v313 * v329));
					let v332 = ((v313 * v328) - (v314 * v327));
					let v333 = bitcast<f32>(signature_[8u].y);
					let v334 = bitcast<f32>(signature_[8u].z);
					let v335 = bitcast<f32>(signature_[8u].w);
					let v336 = ((v314 * v335) - (v315 * v334));
					let v337 = ((v315 * v333) - (v313 * v335));
					let v338 = ((v313 * v334) - (v314 * v333));
					v300 = ((v335 + (v319 * v338)) + (v320 * ((v313 * v337) - (v314 * v336))));
					v301 = ((v334 + (v319 * v337)) + (v320 * ((v315 * v336) - (v313 * v338))));
					v302 = ((v333 + (v319 * v336)) + (v320 * ((v314 * v338) - (v315 * v337))));
					v303 = ((v329 + (v319 * v332)) + (v320 * ((v313 * v331) - (v314 * v330))));
					v304 = ((v328 + (v319 * v331)) + (v320 * ((v315 * v330) - (v313 * v332))));
					v305 = ((v327 + (v319 * v330)) + (v320 * ((v314 * v332) - (v315 * v331))));
					v306 = ((v321 + (v319 * v324)) + (v320 * ((v314 * v326) - (v315 * v325))));
					v307 = ((v322 + (v319 * v325)) + (v320 * ((v315 * v324) - (v313 * v326))));
					v308 = ((v323 + (v319 * v326)) + (v320 * ((v313 * v325) - (v314 * v324))));
					v309 = false;
				}
				var v339 = v308;
				var v340 = v307;
				var v341 = v306;
				var v342 = v305;
				var v343 = v304;
				var v344 = v303;
				var v345 = v302;
				var v346 = v301;
				var v347 = v300;
				if v309 {
					v339 = bitcast<f32>(signature_[7u].y);
					v340 = bitcast<f32>(signature_[7u].x);
					v341 = bitcast<f32>(signature_[6u].w);
					v342 = bitcast<f32>(signature_[7u].z);
					v343 = bitcast<f32>(signature_[7u].w);
					v344 = bitcast<f32>(signature_[8u].x);
					v345 = bitcast<f32>(signature_[8u].y);
					v346 = bitcast<f32>(signature_[8u].z);
					v347 = bitcast<f32>(signature_[8u].w);
				}
				let v348 = (v18 - (bitcast<f32>(signature_[9u].x) - (v295 * bitcast<f32>(signature_[9u].w))));
				let v349 = (v19 - (bitcast<f32>(signature_[9u].y) - (v295 * bitcast<f32>(signature_[10u].x))));
				let v350 = (v20 - (bitcast<f32>(signature_[9u].z) - (v295 * bitcast<f32>(signature_[10u].y))));
				let v351 = (((v341 * v348) + (v340 * v349)) + (v339 * v350));
				let v352 = (((v342 * v348) + (v343 * v349)) + (v344 * v350));
				let v353 = (((v345 * v348) + (v346 * v349)) + (v347 * v350));
				let v354 = bitcast<f32>(signature_[11u].y);
				let v355 = bitcast<f32>(signature_[11u].z);
				let v356 = bitcast<f32>(signature_[11u].w);
				var v357 = v229;
				var v358 = v185;
				var v359 = f32();
				loop {
					let v360 = v357;
					let v361 = v358;
					let v362 = countTrailingZeros(v360);
					let v363 = select(0f, 1f, (v362 < 2u));
					let v364 = select(0f, 1f, ((v362 & 30u) == 2u));
					let v365 = select(0f, 1f, (v362 > 3u));
					let v366 = ((v362 & 1u) == 0u);
					let v367 = (((v356 * v365) + ((v354 * v363) + (v355 * v364))) + ((v353 * select((-v365), v365, v366)) + ((v351 * select((-v363), v363, v366)) + (v352 * select((-v364), v364, v366)))));
					let v368 = (v361 - min(max(((1.25f - ((v367 * 0.5f) / v224)) * 1.3333334f), 0f), 1f));
					let v369 = ((v360 + 4294967295u) & v360);
					if (v369 == 0u) {
						v359 = v368;
						break;
					}
					else {
						v357 = v369;
						v358 = v368;
						continue;
					}
				}
				v294 = v359;
			}
			let v370 = signature_[15u].x;
			var v371 = 0u;
			var v372 = 0u;
			var v373 = 0u;
			if (signature_[15u].y != 0u) {
				let v374 = signature_[15u].z;
				let v375 = v374 + v6 * 2u;
				let v376 = v370 * 2u + v6;
				let v377 = nearby_[v376];
				v371 = (vec2u(v377.x, v377.y).x & 15u);
				v372 = signature_[1u].x;
				v373 = v375;
			}
			var v378 = v294;
			var v379 = 0f;
			var v380 = 0f;
			if (v371 != 0u) {
				let v381 = signature_[17u].z;
				let v382 = signature_[17u].x;
				var v383 = 0u;
				var v384 = v294;
				var v385 = 0f;
				var v386 = 0f;
				var v387 = f32();
				var v388 = f32();
				var v389 = f32();
				loop {
					let v390 = v383;
					let v391 = v384;
					let v392 = v385;
					let v393 = v386;
					let v394 = v373 + (v390 * v372) * 2u;
					let v395 = contacts_[v394];
					let v396 = contacts_[v394 + 1u];
					let v397 = min(max(((1.25f - ((bitcast<f32>(v395.w) * 0.5f) / v224)) * 1.3333334f), 0f), 1f);
					let v398 = (v396.w & 4095u);
					let v399 = (v391 - v397);
					var v400 = v393;
					var v401 = v392;
					if (v398 < v381) {
						let v402 = v382 * 4u + v398;
						let v403 = collider_temperatures_[v402];
						let v404 = bitcast<f32>(v403);
						var v405 = v392;
						var v406 = v393;
						if (v404 >= (-273.15f)) {
							let v407 = thermals_[v14];
							let v408 = (v397 * (v225 * (bitcast<f32>(v407.z) * 2f)));
							v405 = (v392 + v408);
							v406 = (v393 + ((v404 - v24) * v408));
						}
						v400 = v406;
						v401 = v405;
					}
					let v409 = (v390 + 1u);
					if (v409 == v371) {
						v387 = v400;
						v388 = v401;
						v389 = v399;
						break;
					}
					else {
						v383 = v409;
						v384 = v399;
						v385 = v401;
						v386 = v400;
						continue;
					}
				}
				v378 = v389;
				v379 = v388;
				v380 = v387;
			}
			let v410 = (v225 * (v225 * (max(v378, 0f) * bitcast<f32>(signature_[18u].z))));
			let v411 = thermals_[v14];
			let v412 = bitcast<f32>(v411.y);
			let v413 = (v25 + (v227 * ((v184 * v225) + ((v380 + ((bitcast<f32>(signature_[18u].y) - v24) * v410)) / (((v227 * (v379 + v410)) / v412) + 1f)))));
			let v414 = thermals_[v14 + 1u];
			let v415 = min(max((v24 + (v413 / v412)), bitcast<f32>(v411.w)), bitcast<f32>(v414.x));
			let v416 = signature_[16u].z;
			let v417 = v416 + v6;
			heat_next_[v417] = vec4u(bitcast<u32>(v415), bitcast<u32>((v413 - (v412 * (v415 - v24)))), bitcast<u32>((bitcast<f32>(v411.z) / (1f - v32))), bitcast<u32>(bitcast<f32>(materials_[v29].x)));
		}
	}
}

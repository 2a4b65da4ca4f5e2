@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(27) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(28) var<storage, read_write> tally_: array<u32>;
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
			let v9 = bitcast<f32>(signature_[3u].x);
			let v10 = (v9 * 2f);
			let v11 = (bitcast<f32>(signature_[14u].z) * (sqrt((9.81f / v10)) * 7f));
			let v12 = signature_[12u].z;
			let v13 = v12 + v6;
			let v14 = motion_[v13];
			let v15 = bitcast<f32>(v14.x);
			let v16 = bitcast<f32>(v14.y);
			let v17 = bitcast<f32>(v14.z);
			let v18 = signature_[11u].z;
			let v19 = v18 + ((v14.w >> 24u) & 15u) * 6u;
			var v20 = 0f;
			if (!select((materials_[v19 + 4u].w == 2u), true, (materials_[v19 + 4u].x != 0u))) {
				let v21 = signature_[12u].x;
				let v22 = v21 + v6;
				let v23 = point_[v22];
				let v24 = bitcast<f32>(v23.x);
				let v25 = bitcast<f32>(v23.y);
				let v26 = bitcast<f32>(v23.z);
				let v27 = (1f / (v10 * 2.2f));
				let v28 = signature_[1u].x;
				let v29 = v28 * 4u + v6;
				let v30 = neighbor_count_[v29];
				let v31 = select(v30, 0u, (v30 == 4294967295u));
				let v32 = signature_[0u].z;
				let v33 = v32 + v6;
				let v34 = neighbors_[v33 * 4u];
				let v35 = neighbors_[v33 * 4u + 1u];
				let v36 = neighbors_[v33 * 4u + 2u];
				let v37 = neighbors_[v33 * 4u + 3u];
				let v38 = signature_[2u].x;
				let v39 = (v38 > 2097152u);
				var v40 = 0u;
				if v39 {
					let v41 = v32 + u32(i32(((v38 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v42 = v41 * 4u + v6;
					let v43 = neighbors_[v42];
					v40 = v43;
				}
				var v44 = 0u;
				var v45 = 0f;
				var v46 = 0f;
				if (v31 != 0u) {
					let v47 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v48 = v32 * 4u + v6;
					var v49 = v37;
					var v50 = v36;
					var v51 = v35;
					var v52 = v34;
					var v53 = 0u;
					var v54 = 1u;
					var v55 = v40;
					var v56 = 0f;
					var v57 = 0f;
					var v58 = f32();
					var v59 = f32();
					var v60 = u32();
					loop {
						let v61 = v49;
						let v62 = v50;
						let v63 = v51;
						let v64 = v52;
						let v65 = v53;
						let v66 = v54;
						let v67 = v55;
						let v68 = v56;
						let v69 = v57;
						let v70 = (v64 & 2097151u);
						let v71 = (rotate_in(v63, v64, 11u) & 2097151u);
						let v72 = (v63 >> 10u);
						let v73 = (v62 & 2097151u);
						let v74 = (rotate_in(v61, v62, 11u) & 2097151u);
						let v75 = (v61 >> 10u);
						var v76 = v70;
						var v77 = v71;
						var v78 = v72;
						var v79 = v73;
						var v80 = v74;
						var v81 = v75;
						if (v67 != 0u) {
							v76 = (((v67 << 21u) & 31457280u) | v70);
							v77 = (((v67 << 17u) & 31457280u) | v71);
							v78 = (((v67 << 13u) & 31457280u) | v72);
							v79 = (((v67 << 9u) & 31457280u) | v73);
							v80 = (((v67 << 5u) & 31457280u) | v74);
							v81 = (((v67 << 1u) & 31457280u) | v75);
						}
						let v82 = (v65 + 6u);
						let v83 = (v82 < v31);
						let v84 = (!v83);
						var v85 = v61;
						var v86 = v62;
						var v87 = v63;
						var v88 = v64;
						var v89 = v67;
						if v83 {
							let v90 = v33 + (v66 * v38);
							let v91 = neighbors_[v90 * 4u];
							let v92 = neighbors_[v90 * 4u + 1u];
							let v93 = neighbors_[v90 * 4u + 2u];
							let v94 = neighbors_[v90 * 4u + 3u];
							var v95 = 0u;
							if v39 {
								let v96 = v48 + ((v66 + v47) * v38);
								let v97 = neighbors_[v96];
								v95 = v97;
							}
							v85 = v94;
							v86 = v93;
							v87 = v92;
							v88 = v91;
							v89 = v95;
						}
						let v98 = v21 + v76;
						let v99 = point_[v98];
						let v100 = (v27 * (bitcast<f32>(v99.x) - v24));
						let v101 = (v27 * (bitcast<f32>(v99.y) - v25));
						let v102 = (v27 * (bitcast<f32>(v99.z) - v26));
						let v103 = v12 + v76;
						let v104 = motion_[v103];
						let v105 = (bitcast<f32>(v104.x) - v15);
						let v106 = (bitcast<f32>(v104.y) - v16);
						let v107 = (bitcast<f32>(v104.z) - v17);
						let v108 = (((v100 * v100) + (v101 * v101)) + (v102 * v102));
						let v109 = max((1f - v108), 0f);
						let v110 = (v109 * (v109 * v109));
						let v111 = v21 + v77;
						let v112 = point_[v111];
						let v113 = (v27 * (bitcast<f32>(v112.x) - v24));
						let v114 = (v27 * (bitcast<f32>(v112.y) - v25));
						let v115 = (v27 * (bitcast<f32>(v112.z) - v26));
						let v116 = v12 + v77;
						let v117 = motion_[v116];
						let v118 = (bitcast<f32>(v117.x) - v15);
						let v119 = (bitcast<f32>(v117.y) - v16);
						let v120 = (bitcast<f32>(v117.z) - v17);
						let v121 = (((v113 * v113) + (v114 * v114)) + (v115 * v115));
						let v122 = max((1f - v121), 0f);
						let v123 = (v122 * (v122 * v122));
						let v124 = ((v69 + (v110 * (sqrt((((v105 * v105) + (v106 * v106)) + (v107 * v107))) - (inverseSqrt((v108 + 1e-12f)) * (((v100 * v105) + (v101 * v106)) + (v102 * v107)))))) + (v123 * (sqrt((((v118 * v118) + (v119 * v119)) + (v120 * v120))) - (inverseSqrt((v121 + 1e-12f)) * (((v113 * v118) + (v114 * v119)) + (v115 * v120))))));
						let v125 = v21 + v78;
						let v126 = point_[v125];
						let v127 = (v27 * (bitcast<f32>(v126.x) - v24));
						let v128 = (v27 * (bitcast<f32>(v126.y) - v25));
						let v129 = (v27 * (bitcast<f32>(v126.z) - v26));
						let v130 = v12 + v78;
						let v131 = motion_[v130];
						let v132 = (bitcast<f32>(v131.x) - v15);
						let v133 = (bitcast<f32>(v131.y) - v16);
						let v134 = (bitcast<f32>(v131.z) - v17);
						let v135 = (((v127 * v127) + (v128 * v128)) + (v129 * v129));
						let v136 = max((1f - v135), 0f);
						let v137 = (v136 * (v136 * v136));
						let v138 = v21 + v79;
						let v139 = point_[v138];
						let v140 = (v27 * (bitcast<f32>(v139.x) - v24));
						let v141 = (v27 * (bitcast<f32>(v139.y) - v25));
						let v142 = (v27 * (bitcast<f32>(v139.z) - v26));
						let v143 = v12 + v79;
						let v144 = motion_[v143];
						let v145 = (bitcast<f32>(v144.x) - v15);
						let v146 = (bitcast<f32>(v144.y) - v16);
						let v147 = (bitcast<f32>(v144.z) - v17);
						let v148 = (((v140 * v140) + (v141 * v141)) + (v142 * v142));
						let v149 = max((1f - v148), 0f);
						let v150 = (v149 * (v149 * v149));
						let v151 = ((v124 + (v137 * (sqrt((((v132 * v132) + (v133 * v133)) + (v134 * v134))) - (inverseSqrt((v135 + 1e-12f)) * (((v127 * v132) + (v128 * v133)) + (v129 * v134)))))) + (v150 * (sqrt((((v145 * v145) + (v146 * v146)) + (v147 * v147))) - (inverseSqrt((v148 + 1e-12f)) * (((v140 * v145) + (v141 * v146)) + (v142 * v147))))));
						let v152 = v21 + v80;
						let v153 = point_[v152];
						let v154 = (v27 * (bitcast<f32>(v153.x) - v24));
						let v155 = (v27 * (bitcast<f32>(v153.y) - v25));
						let v156 = (v27 * (bitcast<f32>(v153.z) - v26));
						let v157 = v12 + v80;
						let v158 = motion_[v157];
						let v159 = (bitcast<f32>(v158.x) - v15);
						let v160 = (bitcast<f32>(v158.y) - v16);
						let v161 = (bitcast<f32>(v158.z) - v17);
						let v162 = (((v154 * v154) + (v155 * v155)) + (v156 * v156));
						let v163 = max((1f - v162), 0f);
						let v164 = (v163 * (v163 * v163));
						let v165 = v21 + v81;
						let v166 = point_[v165];
						let v167 = (v27 * (bitcast<f32>(v166.x) - v24));
						let v168 = (v27 * (bitcast<f32>(v166.y) - v25));
						let v169 = (v27 * (bitcast<f32>(v166.z) - v26));
						let v170 = v12 + v81;
						let v171 = motion_[v170];
						let v172 = (bitcast<f32>(v171.x) - v15);
						let v173 = (bitcast<f32>(v171.y) - v16);
						let v174 = (bitcast<f32>(v171.z) - v17);
						let v175 = (((v167 * v167) + (v168 * v168)) + (v169 * v169));
						let v176 = max((1f - v175), 0f);
						let v177 = (v176 * (v176 * v176));
						let v178 = ((((((v68 + v110) + v123) + v137) + v150) + v164) + v177);
						let v179 = ((v151 + (v164 * (sqrt((((v159 * v159) + (v160 * v160)) + (v161 * v161))) - (inverseSqrt((v162 + 1e-12f)) * (((v154 * v159) + (v155 * v160)) + (v156 * v161)))))) + (v177 * (sqrt((((v172 * v172) + (v173 * v173)) + (v174 * v174))) - (inverseSqrt((v175 + 1e-12f)) * (((v167 * v172) + (v168 * v173)) + (v169 * v174))))));
						if v84 {
							v58 = v178;
							v59 = v179;
							v60 = v82;
							break;
						}
						else {
							v49 = v85;
							v50 = v86;
							v51 = v87;
							v52 = v88;
							v53 = v82;
							v54 = (v66 + 1u);
							v55 = v89;
							v56 = v178;
							v57 = v179;
							continue;
						}
					}
					v44 = v60;
					v45 = v58;
					v46 = v59;
				}
				let v180 = (signature_[5u].x == 0u);
				let v181 = select(0.2613233f, 0.1451009f, v180);
				let v182 = (v46 * v181);
				let v183 = (v45 + (1f - f32(i32((v44 - v31)))));
				let v184 = (v9 * 3.2f);
				var v185 = 0u;
				if (signature_[11u].x != 0u) {
					let v186 = (bitcast<f32>(signature_[3u].w) + bitcast<f32>(signature_[3u].z));
					let v187 = bitcast<f32>(signature_[9u].x);
					let v188 = bitcast<f32>(signature_[9u].y);
					let v189 = bitcast<f32>(signature_[9u].z);
					let v190 = (((v187 * v187) + (v188 * v188)) + (v189 * v189));
					var v191 = f32();
					var v192 = f32();
					var v193 = f32();
					var v194 = f32();
					var v195 = f32();
					var v196 = f32();
					var v197 = f32();
					var v198 = f32();
					var v199 = f32();
					var v200 = true;
					if (!((abs(v186) * v190) < 1e-20f)) {
						let v201 = sqrt(v190);
						let v202 = (v201 * (-v186));
						let v203 = (1f / v201);
						let v204 = (v187 * v203);
						let v205 = (v188 * v203);
						let v206 = (v189 * v203);
						let v207 = (abs(v202) < 0.03f);
						var v208 = f32();
						var v209 = true;
						if (!v207) {
							v208 = sin(v202);
							v209 = false;
						}
						var v210 = v208;
						if v209 {
							v210 = (v202 * (1f - ((v202 * v202) / 6f)));
						}
						let v211 = select((1f - cos(v202)), (v202 * (v210 * 0.5f)), v207);
						let v212 = bitcast<f32>(signature_[5u].y);
						let v213 = bitcast<f32>(signature_[5u].z);
						let v214 = bitcast<f32>(signature_[5u].w);
						let v215 = ((v205 * v214) - (v206 * v213));
						let v216 = ((v206 * v212) - (v204 * v214));
						let v217 = ((v204 * v213) - (v205 * v212));
						let v218 = bitcast<f32>(signature_[6u].x);
						let v219 = bitcast<f32>(signature_[6u].y);
						let v220 = bitcast<f32>(signature_[6u].z);
						let v221 = ((v205 * v220) - (v206 * v219));
						let v222 = ((v206 * v218) - (v204 * v220));
						let v223 = ((v204 * v219) - (v205 * v218));
						let v224 = bitcast<f32>(signature_[6u].w);
						let v225 = bitcast<f32>(signature_[7u].x);
						let v226 = bitcast<f32>(signature_[7u].y);
						let v227 = ((v205 * v226) - (v206 * v225));
						let v228 = ((v206 * v224) - (v204 * v226));
						let v229 = ((v204 * v225) - (v205 * v224));
						v191 = ((v226 + (v210 * v229)) + (v211 * ((v204 * v228) - (v205 * v227))));
						v192 = ((v225 + (v210 * v228)) + (v211 * ((v206 * v227) - (v204 * v229))));
						v193 = ((v224 + (v210 * v227)) + (v211 * ((v205 * v229) - (v206 * v228))));
						v194 = ((v220 + (v210 * v223)) + (v211 * ((v204 * v222) - (v205 * v221))));
						v195 = ((v219 + (v210 * v222)) + (v211 * ((v206 * v221) - (v204 * v223))));
						v196 = ((v218 + (v210 * v221)) + (v211 * ((v205 * v223) - (v206 * v222))));
						v197 = ((v212 + (v210 * v215)) + (v211 * ((v205 * v217) - (v206 * v216))));
						v198 = ((v213 + (v210 * v216)) + (v211 * ((v206 * v215) - (v204 * v217))));
						v199 = ((v214 + (v210 * v217)) + (v211 * ((v204 * v216) - (v205 * v215))));
						v200 = false;
					}
					var v230 = v199;
					var v231 = v198;
					var v232 = v197;
					var v233 = v196;
					var v234 = v195;
					var v235 = v194;
					var v236 = v193;
					var v237 = v192;
					var v238 = v191;
					if v200 {
						v230 = bitcast<f32>(signature_[5u].w);
						v231 = bitcast<f32>(signature_[5u].z);
						v232 = bitcast<f32>(signature_[5u].y);
						v233 = bitcast<f32>(signature_[6u].x);
						v234 = bitcast<f32>(signature_[6u].y);
						v235 = bitcast<f32>(signature_[6u].z);
						v236 = bitcast<f32>(signature_[6u].w);
						v237 = bitcast<f32>(signature_[7u].x);
						v238 = bitcast<f32>(signature_[7u].y);
					}
					let v239 = (v24 - (bitcast<f32>(signature_[7u].z) - (v186 * bitcast<f32>(signature_[8u].y))));
					let v240 = (v25 - (bitcast<f32>(signature_[7u].w) - (v186 * bitcast<f32>(signature_[8u].z))));
					let v241 = (v26 - (bitcast<f32>(signature_[8u].x) - (v186 * bitcast<f32>(signature_[8u].w))));
					let v242 = (((v232 * v239) + (v231 * v240)) + (v230 * v241));
					let v243 = (((v233 * v239) + (v234 * v240)) + (v235 * v241));
					let v244 = (((v236 * v239) + (v237 * v240)) + (v238 * v241));
					let v245 = (bitcast<f32>(signature_[9u].w) - v184);
					let v246 = (bitcast<f32>(signature_[10u].x) - v184);
					let v247 = (bitcast<f32>(signature_[10u].y) - v184);
					var v248 = 0u;
					if (max(max((abs(v242) - v245), (abs(v243) - v246)), (abs(v244) - v247)) > 0f) {
						let v249 = ((((select(0u, 2u, (v243 > v246)) | u32((v243 < (-v246)))) << 2u) | (select(0u, 2u, (v242 > v245)) | u32((v242 < (-v245))))) | ((select(0u, 2u, (v244 > v247)) | u32((v244 < (-v247)))) << 4u));
						v248 = v249;
					}
					v185 = v248;
				}
				var v250 = v183;
				if (v185 != 0u) {
					let v251 = (bitcast<f32>(signature_[3u].w) + bitcast<f32>(signature_[3u].z));
					let v252 = bitcast<f32>(signature_[9u].x);
					let v253 = bitcast<f32>(signature_[9u].y);
					let v254 = bitcast<f32>(signature_[9u].z);
					let v255 = (((v252 * v252) + (v253 * v253)) + (v254 * v254));
					var v256 = f32();
					var v257 = f32();
					var v258 = f32();
					var v259 = f32();
					var v260 = f32();
					var v261 = f32();
					var v262 = f32();
					var v263 = f32();
					var v264 = f32();
					var v265 = true;
					if (!((abs(v251) * v255) < 1e-20f)) {
						let v266 = sqrt(v255);
						let v267 = (v266 * (-v251));
						let v268 = (1f / v266);
						let v269 = (v252 * v268);
						let v270 = (v253 * v268);
						let v271 = (v254 * v268);
						let v272 = (abs(v267) < 0.03f);
						var v273 = f32();
						var v274 = true;
						if (!v272) {
							v273 = sin(v267);
							v274 = false;
						}
						var v275 = v273;
						if v274 {
							v275 = (v267 * (1f - ((v267 * v267) / 6f)));
						}
						let v276 = select((1f - cos(v267)), (v267 * (v275 * 0.5f)), v272);
						let v277 = bitcast<f32>(signature_[5u].y);
						let v278 = bitcast<f32>(signature_[5u].z);
						let v279 = bitcast<f32>(signature_[5u].w);
						let v280 = ((v270 * v279) - (v271 * v278));
						let v281 = ((v271 * v277) - (v269 * v279));
						let v282 = ((v269 * v278) - (v270 * v277));
						let v283 = bitcast<f32>(signature_[6u].x);
						let v284 = bitcast<f32>(signature_[6u].y);
						let v285 = bitcast<f32>(signature_[6u].z);
						let v286 = ((v270 * v285) - (v271 * v284));
						let v287 = ((v271 * v283) - (v269 * v285));
						let v288 = ((v269 * v284) - (v270 * v283));
						let v289 = bitcast<f32>(signature_[6u].w);
						let v290 = bitcast<f32>(signature_[7u].x);
						let v291 = bitcast<f32>(signature_[7u].y);
						let v292 = ((v270 * v291) - (v271 * v290));
						let v293 = ((v271 * v289) - (v269 * v291));
						let v294 = ((v269 * v290) - (v270 * v289));
						v256 = ((v291 + (v275 * v294)) + (v276 * ((v269 * v293) - (v270 * v292))));
						v257 = ((v290 + (v275 * v293)) + (v276 * ((v271 * v292) - (v269 * v294))));
						v258 = ((v289 + (v275 * v292)) + (v276 * ((v270 * v294) - (v271 * v293))));
						v259 = ((v285 + (v275 * v288)) + (v276 * ((v269 * v287) - (v270 * v286))));
						v260 = ((v284 + (v275 * v287)) + (v276 * ((v271 * v286) - (v269 * v288))));
						v261 = ((v283 + (v275 * v286)) + (v276 * ((v270 * v288) - (v271 * v287))));
						v262 = ((v277 + (v275 * v280)) + (v276 * ((v270 * v282) - (v271 * v281))));
						v263 = ((v278 + (v275 * v281)) + (v276 * ((v271 * v280) - (v269 * v282))));
						v264 = ((v279 + (v275 * v282)) + (v276 * ((v269 * v281) - (v270 * v280))));
						v265 = false;
					}
					var v295 = v264;
					var v296 = v263;
					var v297 = v262;
					var v298 = v261;
					var v299 = v260;
					var v300 = v259;
					var v301 = v258;
					var v302 = v257;
					var v303 = v256;
					if v265 {
						v295 = bitcast<f32>(signature_[5u].w);
						v296 = bitcast<f32>(signature_[5u].z);
						v297 = bitcast<f32>(signature_[5u].y);
						v298 = bitcast<f32>(signature_[6u].x);
						v299 = bitcast<f32>(signature_[6u].y);
						v300 = bitcast<f32>(signature_[6u].z);
						v301 = bitcast<f32>(signature_[6u].w);
						v302 = bitcast<f32>(signature_[7u].x);
						v303 = bitcast<f32>(signature_[7u].y);
					}
					let v304 = (v24 - (bitcast<f32>(signature_[7u].z) - (v251 * bitcast<f32>(signature_[8u].y))));
					let v305 = (v25 - (bitcast<f32>(signature_[7u].w) - (v251 * bitcast<f32>(signature_[8u].z))));
					let v306 = (v26 - (bitcast<f32>(signature_[8u].x) - (v251 * bitcast<f32>(signature_[8u].w))));
					let v307 = (((v297 * v304) + (v296 * v305)) + (v295 * v306));
					let v308 = (((v298 * v304) + (v299 * v305)) + (v300 * v306));
					let v309 = (((v301 * v304) + (v302 * v305)) + (v303 * v306));
					let v310 = bitcast<f32>(signature_[9u].w);
					let v311 = bitcast<f32>(signature_[10u].x);
					let v312 = bitcast<f32>(signature_[10u].y);
					let v313 = select(0.9087009f, 1.5325383f, v180);
					var v314 = v185;
					var v315 = v183;
					var v316 = f32();
					loop {
						let v317 = v314;
						let v318 = v315;
						let v319 = countTrailingZeros(v317);
						let v320 = select(0f, 1f, (v319 < 2u));
						let v321 = select(0f, 1f, ((v319 & 30u) == 2u));
						let v322 = select(0f, 1f, (v319 > 3u));
						let v323 = ((v319 & 1u) == 0u);
						let v324 = (((v312 * v322) + ((v310 * v320) + (v311 * v321))) + ((v309 * select((-v322), v322, v323)) + ((v307 * select((-v320), v320, v323)) + (v308 * select((-v321), v321, v323)))));
						let v325 = (v318 + (v313 * min(max(((1.25f - ((v324 * 0.5f) / v9)) * 1.3333334f), 0f), 1f)));
						let v326 = ((v317 + 4294967295u) & v317);
						if (v326 == 0u) {
							v316 = v325;
							break;
						}
						else {
							v314 = v326;
							v315 = v325;
							continue;
						}
					}
					v250 = v316;
				}
				let v327 = signature_[13u].x;
				var v328 = 0u;
				var v329 = 0u;
				var v330 = 0u;
				if (signature_[13u].y != 0u) {
					let v331 = v327 * 2u + v6;
					let v332 = signature_[13u].z;
					let v333 = v332 + v6 * 2u;
					let v334 = nearby_[v331];
					v328 = v334.x;
					v329 = v38;
					v330 = v333;
				}
				var v335 = v250;
				if (v328 != 0u) {
					let v336 = select(0.9087009f, 1.5325383f, v180);
					let v337 = (v328 & 1u);
					var v338 = f32();
					var v339 = v250;
					var v340 = 0u;
					var v341 = true;
					if (v328 != 1u) {
						let v342 = (v328 & 4294967294u);
						var v343 = 0u;
						var v344 = v250;
						var v345 = f32();
						loop {
							let v346 = v343;
							let v347 = v344;
							let v348 = v330 + (v346 * v329) * 2u;
							let v349 = contacts_[v348];
							let v350 = v330 + ((v346 | 1u) * v329) * 2u;
							let v351 = contacts_[v350];
							let v352 = ((v347 + (v336 * min(max(((1.25f - ((bitcast<f32>(v349.w) * 0.5f) / v9)) * 1.3333334f), 0f), 1f))) + (v336 * min(max(((1.25f - ((bitcast<f32>(v351.w) * 0.5f) / v9)) * 1.3333334f), 0f), 1f)));
							let v353 = (v346 + 2u);
							if (v353 == v342) {
								v345 = v352;
								break;
							}
							else {
								v343 = v353;
								v344 = v352;
								continue;
							}
						}
						v338 = v345;
						v339 = v345;
						v340 = v342;
						v341 = (v337 != 0u);
					}
					var v354 = v338;
					if v341 {
						let v355 = v330 + (v340 * v329) * 2u;
						let v356 = contacts_[v355];
						v354 = (v339 + (v336 * min(max(((1.25f - ((bitcast<f32>(v356.w) * 0.5f) / v9)) * 1.3333334f), 0f), 1f)));
					}
					v335 = v354;
				}
				let v357 = ((min(max((((v182 / sqrt((v10 * 9.81f))) + (-0.37f)) / 0.92999995f), 0f), 1f) * min(max(((1f - (v181 * v335)) * 6f), 0f), 1f)) * min(max(((v10 * v182) / ((bitcast<f32>(materials_[v19 + 5u].x) * 2e+02f) + 1e-20f)), 0f), 1f));
				v20 = v357;
			}
			let v358 = signature_[12u].x;
			let v359 = v358 + v6;
			let v360 = point_[v359];
			let v361 = (((v360.w >> 16u) ^ v360.w) * 2246822507u);
			let v362 = (((v361 >> 13u) ^ v361) * 3266489909u);
			let v363 = (((v362 >> 16u) ^ v362) + signature_[15u].x);
			let v364 = (((v363 >> 16u) ^ v363) * 2246822507u);
			let v365 = (((v364 >> 13u) ^ v364) * 3266489909u);
			let v366 = signature_[14u].x;
			let v367 = v366 * 4u + v6;
			tally_[v367] = u32((min(((v11 * v20) * bitcast<f32>(signature_[3u].z)), 32f) + (f32(((v365 >> 24u) ^ (v365 >> 8u))) * 5.9604645e-08f)));
		}
	}
}
